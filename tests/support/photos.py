"""Photographs as a phone saves them, and what a surface shows."""

from PIL import ExifTags, Image

RED, GREEN, BLUE, YELLOW = (220, 20, 20), (20, 180, 20), (20, 20, 220), (240, 220, 20)
QUARTERS = RED, GREEN, BLUE, YELLOW
CAMERA = "Grans own phone"


def quartered(size=(200, 200)):
    """Red and green above, blue and yellow below."""
    photo = Image.new("RGB", (2, 2))
    photo.putdata(QUARTERS)
    return photo.resize(size, Image.Resampling.NEAREST)


def phone_photo(path, size=(300, 400)):
    """It is `quartered` once upright, but lies on its side in the file, which says where it was taken."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Model] = 6, CAMERA
    exif[ExifTags.Base.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N", ExifTags.GPS.GPSLatitude: (51.0, 30.0, 0.0)}
    quartered(size).rotate(90, expand=True).save(path, exif=exif, comment=CAMERA, xmp=CAMERA.encode())
    return path


def colour_at(surface, across, down):
    """The one of QUARTERS that is there, or None."""
    seen = surface.get_at((int(surface.width * across), int(surface.height * down)))
    near = (each for each in QUARTERS if max(abs(a - b) for a, b in zip(each, seen, strict=False)) < 25)
    return next(near, None) if seen.a > 200 else None


def quarters_of(surface, top=0.3, bottom=0.7, left=0.3):
    return tuple(colour_at(surface, across, down) for down in (top, bottom) for across in (left, 1 - left))
