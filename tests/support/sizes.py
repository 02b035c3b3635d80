"""The usual sizes of a page, in pixels."""

PHONE = {"width": 390, "height": 844}
IN_SAFARI = PHONE | {"height": 664}  # what its bars leave of that phone
DESKTOP = {"width": 1280, "height": 800}
