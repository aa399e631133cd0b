"""The home screen: pictures of saved games, of the boxes and of the album."""
