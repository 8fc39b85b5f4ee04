"""Settings and a table become a problem and its runs."""
