"""The screens: the menu and its forms, the table, and a server's lobby."""
