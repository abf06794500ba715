"""Draws the pictures that an engine must read before Garim counts on it. Needs Pillow and Noto Sans CJK."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

FONT = ImageFont.truetype("NotoSansCJK-Regular.ttc", 26)

for name, text in [
    ("latin", "Mobile number (415) 555-0142"),
    ("korean", "담당자 연락처 010-5550-1234"),
    ("chinese", "公司電話號碼 02-5550-1234"),
]:
    picture = Image.new("L", (460, 90), 255)
    ImageDraw.Draw(picture).text((30, 24), text, 0, FONT)
    picture.save(Path(__file__).parent / f"{name}.png", optimize=True)
