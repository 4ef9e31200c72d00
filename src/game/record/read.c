/* Reads a transcript, or a journal a line at a time, into a Record. */
#include "game/record/ledger.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { MIB = 1024 * 1024, CHUNK = 64 * 1024 };

typedef struct Reader {
    const char *name;
    Library *library;
    const Coach *coach;
    FILE *file;
    GString *line;
    int line_number;
    size_t offset; /* of the end of `line` */
    bool recoded;  /* so offsets are not the file's */
    Line *why;
} Reader;

static Record *read_stream(Reader *reader);

static void *give_up(const Reader *reader, int line, const char *cause)
{
    refuse(reader->why, "%s:%d: %s", reader->name, line, cause);
    return NULL;
}

static void *too_large(const Reader *reader, const char *what, int limit)
{
    refuse(reader->why, "%s: %s may be at most %d MiB.", reader->name, what, limit / MIB);
    return NULL;
}

/* Reads up to and with the newline, but stops just past the largest line allowed. */
static bool next_line(Reader *reader)
{
    int c = 0;

    g_string_truncate(reader->line, 0);
    while (c != '\n' && reader->line->len <= TRANSCRIPT_SIZE_LIMIT &&
           (c = getc_unlocked(reader->file)) != EOF)
        g_string_append_c(reader->line, (char)c);
    reader->offset += reader->line->len;
    reader->line_number++;
    return reader->line->len > 0;
}

static bool is_blank(const GString *line)
{
    return strspn(line->str, " \t\r\n") == line->len;
}

static json_t *parse_line(const Reader *reader, Line *cause)
{
    const GString *line = reader->line;
    int place;

    if (g_utf8_validate_len(line->str, line->len, NULL) && !g_str_has_prefix(line->str, "\uFEFF"))
        return document_parse(line->str, line->len, &place, cause);

    size_t length;
    g_autofree char *text = text_decode(line->str, line->len, &length);

    return document_parse(text, length, &place, cause);
}

static bool only_blanks_follow(Reader *reader)
{
    while (next_line(reader))
        if (!is_blank(reader->line) || reader->offset > JOURNAL_SIZE_LIMIT)
            return false;
    return true;
}

static void mark_intact(const Reader *reader, Record *record)
{
    record->extent.intact = reader->recoded ? 0 : reader->offset;
    record->extent.unterminated = reader->line->str[reader->line->len - 1] != '\n';
}

static bool read_records(Reader *reader, Record *record)
{
    mark_intact(reader, record);
    while (next_line(reader)) {
        int number = reader->line_number;
        Line cause = {0};

        if (reader->offset > JOURNAL_SIZE_LIMIT)
            return too_large(reader, "a journal", JOURNAL_SIZE_LIMIT);
        if (reader->line->len > TRANSCRIPT_SIZE_LIMIT)
            return too_large(reader, "a line of a journal", TRANSCRIPT_SIZE_LIMIT);
        if (is_blank(reader->line))
            continue;

        json_auto_t *line = parse_line(reader, &cause);

        if (!line && only_blanks_follow(reader)) {
            record_notice(record,
                          "%s:%d: the last line was cut short, and is dropped. A command that had "
                          "not been answered may need typing again.",
                          reader->name, number);
            return true;
        }

        g_autofree char *kind = g_strdup(member_text(line, "record"));

        json_object_del(line, "record");
        if (!line || !record_fold(record, kind, line, &cause))
            return give_up(reader, number, cause.text);
        mark_intact(reader, record);
    }
    return true;
}

static Record *read_journal(Reader *reader, json_t *header)
{
    Record *record =
        record_from_header(reader->name, header, reader->library, reader->coach, reader->why);

    if (record && !read_records(reader, record)) {
        record_free(record);
        return NULL;
    }
    if (record)
        record->extent.size = reader->offset;
    return record;
}

static bool read_entries(const Reader *reader, Record *record, json_t *entries, json_t *pending)
{
    Line cause = {0};

    if (!json_is_array(entries))
        return give_up(reader, 1, "a transcript needs \"entries\"");
    EACH_ITEM (entry, entries) {
        if (!record_append(record, entry, &cause))
            return refuse(reader->why, "%s: entry %zu: %s", reader->name, entry_index, cause.text);
        json_array_set_new(entries, entry_index, json_null());
    }
    if (!json_is_object(pending) || record->viewer != REFEREE)
        return true;
    record->pending = pending_read(record->world, pending, &cause);
    return record->pending || refuse(reader->why, "%s: \"pending\": %s", reader->name, cause.text);
}

static Record *read_transcript(const Reader *reader, json_t *root)
{
    static const char *const NOT_HEADER[] = {"entries", "pending", "outcome", "fault"};
    json_auto_t *entries = json_incref(json_object_get(root, "entries"));
    json_auto_t *pending = json_incref(json_object_get(root, "pending"));
    json_auto_t *outcome = json_incref(json_object_get(root, "outcome"));

    for (int i = 0; i < COUNT(NOT_HEADER); i++)
        json_object_del(root, NOT_HEADER[i]);

    Record *record =
        record_from_header(reader->name, root, reader->library, reader->coach, reader->why);

    if (record)
        record->stated_outcome = json_incref(outcome);
    if (record && !read_entries(reader, record, entries, pending)) {
        record_free(record);
        record = NULL;
    }
    return record;
}

static Record *read_bytes(Reader *reader, const char *bytes, size_t size)
{
    g_autofree char *copy = g_memdup2(bytes, size);

    reader->file = size > 0 ? fmemopen(copy, size, "rb") : NULL;
    if (!reader->file)
        return give_up(reader, 1, "the file is empty");

    Record *record = read_stream(reader);

    fclose(reader->file);
    return record;
}

static Record *read_text(const Reader *reader, const char *text, size_t length)
{
    static const char JOURNAL_START[] = "{\"format\":\"" JOURNAL_FORMAT "\"";
    const char *start = text + strspn(text, " \t\n");
    Line cause = {0};
    int line;

    if (!*start)
        return give_up(reader, 1, "the file is empty");
    if (*start != '{')
        return give_up(reader, 1, "this is neither a transcript nor a journal");

    json_t *root = document_parse(text, length, &line, &cause);

    if (!root && strncmp(start, JOURNAL_START, MIN(strlen(start), sizeof JOURNAL_START - 1)) == 0)
        return give_up(reader, 1, "the journal's header is cut short or damaged");
    if (!root)
        return give_up(reader, line, cause.text);
    if (member_is(root, "format", TRANSCRIPT_FORMAT))
        return read_transcript(reader, root);
    json_decref(root);
    return give_up(reader, 1, "this is neither a transcript nor a journal: see its \"format\"");
}

/* The first line, which has been read, is no journal's header as it stands. */
static Record *read_whole(Reader *reader)
{
    GString *bytes = reader->line;
    char chunk[CHUNK];
    size_t size;

    while (bytes->len <= TRANSCRIPT_SIZE_LIMIT &&
           (size = fread(chunk, 1, sizeof chunk, reader->file)) > 0)
        g_string_append_len(bytes, chunk, (gssize)size);
    if (bytes->len > TRANSCRIPT_SIZE_LIMIT)
        return too_large(reader, "a transcript", TRANSCRIPT_SIZE_LIMIT);

    g_autofree char *text = text_decode(bytes->str, bytes->len, &size);
    bool changed = size != bytes->len || memcmp(text, bytes->str, size) != 0;
    Reader again = {reader->name, reader->library, reader->coach, .recoded = true,
                    .why = reader->why};

    return changed && !reader->recoded ? read_bytes(&again, text, size)
                                       : read_text(reader, text, size);
}

static Record *read_stream(Reader *reader)
{
    json_t *header = NULL;
    Record *record;

    reader->line = g_string_new(NULL);
    while (next_line(reader) && is_blank(reader->line) && reader->offset <= TRANSCRIPT_SIZE_LIMIT)
        continue;
    /* UTF-16, which has zero bytes, cannot be split into lines until it is decoded. */
    if (reader->line->len <= TRANSCRIPT_SIZE_LIMIT &&
        strlen(reader->line->str) == reader->line->len)
        header = parse_line(reader, NULL);

    if (member_is(header, "format", JOURNAL_FORMAT)) {
        record = read_journal(reader, header);
    } else {
        json_decref(header);
        record = read_whole(reader);
    }
    g_string_free(reader->line, TRUE);
    return record;
}

static Record *finish(const Reader *reader, Record *record)
{
    Line cause = {0};

    if (!record)
        return NULL;
    if (record->length > 0 && !record_seek(record, record->length - 1, &cause)) {
        record_free(record);
        refuse(reader->why, "%s: %s", reader->name, cause.text);
        return NULL;
    }
    if (record->unknown_fields > 0)
        record_notice(record, "%s has fields that this release does not use; they are left out.",
                      reader->name);
    return record;
}

Record *record_read(const char *name, const char *bytes, size_t size, Library *library,
                    const Coach *coach, Line *why)
{
    Reader reader = {name, library, coach, .why = why};

    return finish(&reader, read_bytes(&reader, bytes, size));
}

Record *record_open(const char *path, Library *library, const Coach *coach, Line *why)
{
    Reader reader = {path, library, coach, fopen(path, "rbe"), .why = why};
    Record *record = NULL;
    struct stat status;

    if (!reader.file || fstat(fileno(reader.file), &status) != 0)
        refuse(why, "%s: %s", path, g_strerror(errno));
    else if (S_ISDIR(status.st_mode))
        refuse(why, "%s: this is a folder, not a saved game", path);
    else if (status.st_size > JOURNAL_SIZE_LIMIT)
        refuse(why, "%s: a journal may be at most %d MiB, and a transcript %d MiB.", path,
               JOURNAL_SIZE_LIMIT / MIB, TRANSCRIPT_SIZE_LIMIT / MIB);
    else
        record = finish(&reader, read_stream(&reader));
    if (reader.file)
        fclose(reader.file);
    return record;
}
