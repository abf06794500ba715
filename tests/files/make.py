"""Makes the documents in this folder, from made-up values: pip install reportlab openpyxl."""

from pathlib import Path

from openpyxl import Workbook
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas

HERE = Path(__file__).parent
ROWS = [
    ["번호", "이메일", "휴대폰", "주민번호", "매출"],
    ["K42", "seo.yuna@dalbit.example", 1055508642, "920704-2580369", 1055509876],
]


def table(page: Canvas) -> None:
    """Column by column, so that the order of drawing is not that of reading."""
    page.setFont("HYSMyeongJo-Medium", 9)
    page.drawString(40, 780, "고객 명단 copper-plan")
    for column, left in enumerate([40, 90, 260, 350, 470]):
        for row, cells in enumerate(ROWS):
            page.drawString(left, 750 - 16 * row, str(cells[column]))


def letter(page: Canvas) -> None:
    page.drawString(40, 780, "Second page: call 010-5550-7531 about the invoice.")


def wrapped(page: Canvas) -> None:
    for left, lines in [
        (40, ["Write to tae.oh@", "example.com, or ring +852 5550", "1234 today."]),
        (300, ["010-", "5550-", "7531"]),
        (400, ["5550", "1235"]),
    ]:
        for row, line in enumerate(lines):
            page.drawString(left, 780 - 14 * row, line)


def scan(page: Canvas) -> None:
    page.drawImage(ImageReader(Image.new("L", (8, 8), 200)), 0, 0, 595, 842)


pdfmetrics.registerFont(UnicodeCIDFont("HYSMyeongJo-Medium"))
for name, pages, password in [
    ("list.pdf", [table, letter], None),
    ("wrapped.pdf", [wrapped], None),
    ("scan.pdf", [scan], None),
    ("mixed.pdf", [letter, scan], None),
    ("locked.pdf", [letter], "made-up"),
]:
    document = Canvas(str(HERE / name), invariant=True, encrypt=password)
    for draw in pages:
        draw(document)
        document.showPage()
    document.save()

book = Workbook()
book.active.append(["Nothing here"])
sheet = book.create_sheet("고객")
for cells in [["고객 명단"], [], *ROWS]:
    sheet.append(cells)
book.save(HERE / "list.xlsx")
