"""The widgets that screens are made of. A View goes down to them, and messages come up."""
