"""The system's own speech, without Textual. It is imported only once a voice is wanted."""
