"""Descent beside the direct solution, K-NN and scikit-learn, measured."""
