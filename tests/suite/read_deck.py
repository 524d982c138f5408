"""Checks that a deck is made of editable parts, and prints each slide's text and a form feed."""

import sys

from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE

deck = Presentation(sys.argv[1])
assert deck.slide_width * 9 == deck.slide_height * 16
for slide in deck.slides:
    assert slide.slide_layout.name == "Title Only"
    assert slide.shapes.title.text
    assert len({shape.shape_id for shape in slide.shapes}) == len(slide.shapes)
    (table,) = [shape.table for shape in slide.shapes if shape.shape_type == MSO_SHAPE_TYPE.TABLE]
    for row in table.rows:
        assert len(row.cells) == len(table.columns)
        print(*(cell.text for cell in row.cells))
    for shape in slide.shapes:
        assert shape.shape_type != MSO_SHAPE_TYPE.PICTURE
        assert 0 <= shape.left <= deck.slide_width - shape.width
        assert 0 <= shape.top <= deck.slide_height - shape.height
        if shape.has_text_frame:
            print(shape.text_frame.text)
    print("\f")
