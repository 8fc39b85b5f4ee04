"""Sets Markdown and mathematics, in the language in use."""
