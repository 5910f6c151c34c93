"""The bridge's rules are pure: a state goes in, and a changed state and a note come out."""
