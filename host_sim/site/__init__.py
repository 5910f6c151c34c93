"""The page as a static site, with the simulator in Pyodide."""
