"""What is known of a value: where it comes from, and whether it may be read or printed again."""
