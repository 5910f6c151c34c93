"""Pure: a state goes in, and a screen comes out."""
