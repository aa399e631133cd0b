"""Drawing on a `Canvas`, in every look, without Textual. It knows no game."""
