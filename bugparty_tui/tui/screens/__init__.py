"""The screens: the home and its forms, the table, and a server's lobby."""
