"""The bridge's views are pure: a state goes in, and a screen comes out."""
