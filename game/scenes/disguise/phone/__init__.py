"""What a side's phones show. `page.py` has the presenter."""
