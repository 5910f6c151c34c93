"""A unit's flash on the host: littlefs images, and the data folder in them."""
