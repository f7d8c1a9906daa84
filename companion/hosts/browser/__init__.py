"""The app in a browser alone, on Pyodide. Its other half is the scripts in assets/web."""
