"""What the user sets, the edits of it, and what each edit outdates."""
