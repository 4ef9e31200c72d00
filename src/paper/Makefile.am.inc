# Charts, bots and maps on their way to and from paper.

libsalient_a_SOURCES += \
	src/paper/sheet.c \
	src/paper/sheet_csv.c
