"""Makes the office documents and pictures in this folder, from made-up values.

Needs LibreOffice, Noto Sans CJK, and: pip install python-docx python-pptx openpyxl pillow.
LibreOffice writes every document last, so that each is as a real program saves it.
"""

import datetime
import subprocess
import tempfile
from email.message import EmailMessage
from pathlib import Path

import docx
import openpyxl
import pptx
from openpyxl.comments import Comment
from PIL import Image, ImageDraw, ImageFont

HERE = Path(__file__).parent
EMAIL, PHONE, RRN, NAME = "seo.yuna@dalbit.example", "010-5550-8642", "920704-2580369", "서윤아"
work = Path(tempfile.mkdtemp())


def convert(source: Path, *endings: str) -> None:
    for ending in endings:
        profile = f"-env:UserInstallation={work.as_uri()}/profile"
        subprocess.run(["soffice", profile, "--headless", "--convert-to", ending, "--outdir", HERE, source], check=True)


chat = Image.new("RGB", (640, 260), "#1b1d22")
pen, font = ImageDraw.Draw(chat), ImageFont.truetype("NotoSansCJK-Regular.ttc", 24)
for row, text in enumerate([f"연락처는 {PHONE} 입니다", f"Write to {EMAIL}", "Order no. 20260314-7731 copper-plan"]):
    pen.rounded_rectangle((20, 20 + 78 * row, 620, 80 + 78 * row), 16, "#35506b")
    pen.text((40, 32 + 78 * row), text, "#f0f0f0", font)
chat.save(HERE / "chat.png", optimize=True)
chat.save(HERE / "chat.pdf", resolution=96)
exif = Image.Exif()
exif[0x0112], exif[0x8825] = 6, {1: "N", 2: (37.0, 30.0, 0.0)}
chat.rotate(90, expand=True).save(HERE / "sideways.jpg", exif=exif, quality=85)

letter = docx.Document()
letter.core_properties.author = NAME
letter.sections[0].header.paragraphs[0].text = f"문의 {EMAIL}"
paragraph = letter.add_paragraph("copper-plan: call 010-")
paragraph.add_run("5550-").bold = True
paragraph.add_run("8642 & ask.")
letter.add_comment(paragraph.runs[0], text=f"주민번호 {RRN}", author=NAME)
table = letter.add_table(2, 3)
for cell, text in zip(table._cells, ["성명", "계좌번호", "금액", NAME, "3025518294671", "1250000"]):
    cell.text = text
letter.save(work / "letter.docx")
convert(work / "letter.docx", "docx", "rtf", "odt", "html", "pdf")

slides = pptx.Presentation()
slide = slides.slides.add_slide(slides.slide_layouts[5])
slide.shapes.title.text = f"copper-plan {PHONE}"
slide.notes_slide.notes_text_frame.text = f"주민번호 {RRN}"
slide.shapes.add_picture(str(HERE / "chat.png"), 900_000, 2_000_000)
slides.save(work / "slides.pptx")
convert(work / "slides.pptx", "pptx")

book = openpyxl.Workbook()
sheet = book.active
for row in [["성명", "휴대폰", "생년월일", "금액", "확인"], [NAME, 1055508642, datetime.date(1992, 7, 4), 1250000, '=A2&" copper-plan"'], [None, None, None, "=D2*2", f"='{NAME}'!A2"]]:
    sheet.append(row)
sheet["A2"].comment = Comment(f"주민번호 {RRN}", NAME)
sheet.oddHeader.center.text = EMAIL
hidden = book.create_sheet(NAME)
hidden.sheet_state, hidden["A1"], hidden["A2"] = "hidden", "이메일", EMAIL
book.save(work / "book.xlsx")
convert(work / "book.xlsx", "xlsx", "xls")

mail = EmailMessage()
mail["From"], mail["To"], mail["Subject"] = f"{NAME} <{EMAIL}>", "desk@example.com", f"copper-plan 연락처 {PHONE}"
mail.set_content(f"안녕하세요. 요청하신 자료를 보내 드립니다. 주민등록번호는 {RRN} 입니다.\n", charset="euc-kr", cte="quoted-printable")
mail.add_attachment((HERE / "book.xlsx").read_bytes(), "application", "octet-stream", filename=f"{NAME} 명단.xlsx")
(HERE / "mail.eml").write_bytes(bytes(mail))
