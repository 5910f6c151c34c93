"""What the money games share: transactions, decisions, undo, history, auctions and amounts."""
