"""What a message says, and the checks around it that it may have been copied from."""
