/* Parsing XML within limits, checking it against a schema, and copying it into Nodes. */
#include "core/data/xml.h"

#include "core/data/declaration.h"

#include <glib.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/xmlschemas.h>
#include <string.h>

/* libxml2 compares each attribute of a tag with all the others. */
enum { ATTRIBUTES_LIMIT = 500 };

#if LIBXML_VERSION >= 21200
typedef const xmlError *Complaint;
#else
typedef xmlError *Complaint;
#endif

struct Schemas {
    char *folder;
    GHashTable *compiled;
    GHashTable *system_of_kind;
};

typedef struct Stored {
    Document document;
    GStringChunk *strings;
    GPtrArray *memory;
} Stored;

/* Keeps the first fault, which is the one that explains the rest. */
typedef struct Reading {
    const char *name;
    Line *why;
    bool failed;
    int elements, depth;
} Reading;

static bool fail(Reading *reading, long line, const char *format, ...) PRINTF_LIKE(3, 4);

static bool fail(Reading *reading, long line, const char *format, ...)
{
    va_list args;

    if (reading->failed)
        return false;
    reading->failed = true;
    line_clear(reading->why);
    line_add_place(reading->why, reading->name, MAX(line, 1));
    va_start(args, format);
    line_add_list(reading->why, format, args);
    va_end(args);
    return false;
}

/* The slips that people make by hand, where libxml2 names a part of its grammar. */
static const char *plain_cause(int code)
{
    switch (code) {
    case XML_ERR_LT_IN_ATTRIBUTE:
        return "XML allows no < between quotation marks. If one is left open, close it. To "
               "compare, write \"below\", \"at-most\" or &lt;.";
    case XML_ERR_NAME_REQUIRED:
        return "A tag is malformed, or there is a stray & or <. In text, write them as &amp; and "
               "&lt;.";
    case XML_ERR_ENTITYREF_SEMICOL_MISSING:
        return "XML allows no bare &. Write it as &amp;.";
    case XML_ERR_ATTRIBUTE_NOT_STARTED:
        return "A value must stand between straight quotation marks, as in name=\"value\". Curly "
               "ones will not do.";
    case XML_ERR_SPACE_REQUIRED:
        return "A space is missing, or a value has a quotation mark inside it. Write that as "
               "&quot;.";
    case XML_ERR_GT_REQUIRED:
        return "A tag is malformed: look for a missing > or a missing space.";
    case XML_ERR_DOCUMENT_END:
        return "There is more after the tag that closes the document. Move it inside.";
    default:
        return NULL;
    }
}

static void note_error(void *data, Complaint error)
{
    /* Under a DOCTYPE, libxml2 from 2.13 only warns of an unknown entity, and leaves it out. */
    if (error->level < XML_ERR_ERROR && error->code != XML_WAR_UNDECLARED_ENTITY)
        return;

    g_autofree char *message = g_utf8_make_valid(error->message ? error->message : "Bad XML.", -1);
    const xmlNode *node = error->domain == XML_FROM_SCHEMASV ? error->node : NULL;

    if (plain_cause(error->code))
        fail(data, error->line, "%s", plain_cause(error->code));
    g_strdelimit(g_strchomp(message), "\n", ' ');
    fail(data, node && node->type == XML_ELEMENT_NODE ? xmlGetLineNo(node) : error->line, "%s",
         message);
}

static void note_parser_error(void *parser, Complaint error)
{
    note_error(((xmlParserCtxt *)parser)->_private, error);
}

static void stop(xmlParserCtxt *parser, const char *cause, int limit)
{
    fail(parser->_private, xmlSAX2GetLineNumber(parser), "%s: the limit is %d.", cause, limit);
    xmlStopParser(parser);
}

static void start_element(void *context, const xmlChar *name, const xmlChar *prefix,
                          const xmlChar *uri, int namespace_count, const xmlChar **namespaces,
                          int count, int defaulted, const xmlChar **attributes)
{
    xmlParserCtxt *parser = context;
    Reading *reading = parser->_private;

    if (++reading->elements > XML_ELEMENTS_LIMIT)
        stop(parser, "There are too many elements", XML_ELEMENTS_LIMIT);
    else if (++reading->depth > XML_DEPTH_LIMIT)
        stop(parser, "Elements are nested too deeply", XML_DEPTH_LIMIT);
    else
        xmlSAX2StartElementNs(context, name, prefix, uri, namespace_count, namespaces, count,
                              defaulted, attributes);
}

static void end_element(void *context, const xmlChar *name, const xmlChar *prefix,
                        const xmlChar *uri)
{
    Reading *reading = ((xmlParserCtxt *)context)->_private;

    reading->depth--;
    xmlSAX2EndElementNs(context, name, prefix, uri);
}

static void start_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                          const xmlChar *system_id)
{
    xmlParserCtxt *parser = context;

    (void)name;
    (void)public_id;
    (void)system_id;
    if (*parser->input->cur != '[')
        return;
    fail(parser->_private, xmlSAX2GetLineNumber(parser),
         "A DOCTYPE may not declare entities or anything else. Write the text out in full.");
    xmlStopParser(parser);
}

static bool tags_within_limit(Reading *reading, const char *text, size_t length)
{
    int line = 1, attributes = 0;
    char last = '\0'; /* but for spaces */

    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\0')
            return fail(reading, line, "This is not a text file.");
        line += text[i] == '\n';
        if (text[i] == '<')
            attributes = 0;
        attributes += last == '=' && (text[i] == '"' || text[i] == '\'');
        if (!g_ascii_isspace(text[i]))
            last = text[i];
        if (attributes > ATTRIBUTES_LIMIT)
            return fail(reading, line, "A tag has too many attributes: the limit is %d.",
                        ATTRIBUTES_LIMIT);
    }
    return true;
}

static xmlDoc *parse(Reading *reading, const char *text, size_t length)
{
    if (!tags_within_limit(reading, text, length))
        return NULL;

    g_autofree char *copy = g_strndup(text, length);
    xmlParserCtxt *parser = xmlNewParserCtxt();

    declaration_blank(copy);
    parser->_private = reading;
    parser->sax->serror = note_parser_error;
    parser->sax->startElementNs = start_element;
    parser->sax->endElementNs = end_element;
    parser->sax->internalSubset = start_doctype;
    parser->sax->externalSubset = NULL;
    parser->sax->comment = NULL;
    parser->sax->processingInstruction = NULL;

    xmlDoc *doc = xmlCtxtReadMemory(parser, copy, (int)length, NULL, "UTF-8",
                                    XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_NOCDATA |
                                        XML_PARSE_COMPACT);

    xmlFreeParserCtxt(parser);
    if (doc && !reading->failed && xmlDocGetRootElement(doc))
        return doc;
    fail(reading, 1, "This is not an XML document.");
    xmlFreeDoc(doc);
    return NULL;
}

static void free_schema(gpointer schema)
{
    xmlSchemaFree(schema);
}

Schemas *schemas_new(const char *folder)
{
    Schemas *schemas = g_new(Schemas, 1);

    schemas->folder = g_canonicalize_filename(folder, NULL);
    schemas->compiled = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_schema);
    schemas->system_of_kind = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return schemas;
}

void schemas_free(Schemas *schemas)
{
    g_hash_table_destroy(schemas->compiled);
    g_hash_table_destroy(schemas->system_of_kind);
    g_free(schemas->folder);
    g_free(schemas);
}

void schemas_assign_kind(Schemas *schemas, const char *kind, const char *system)
{
    g_hash_table_insert(schemas->system_of_kind, g_strdup(kind), g_strdup(system));
}

static xmlSchema *find_schema(Schemas *schemas, const Document *document, Reading *reading)
{
    xmlSchema *schema = g_hash_table_lookup(schemas->compiled, document->system);

    if (schema)
        return schema;

    g_autofree char *path = g_strdup_printf("%s/%s.xsd", schemas->folder, document->system);
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);

    if (!uri || !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        fail(reading, document->root->line, "There is no system \"%s\".", document->system);
        return NULL;
    }

    Reading of_schema = {path, reading->why, false, 0};
    xmlSchemaParserCtxt *parser = xmlSchemaNewParserCtxt(uri);

    xmlSchemaSetParserStructuredErrors(parser, note_error, &of_schema);
    schema = xmlSchemaParse(parser);
    xmlSchemaFreeParserCtxt(parser);
    if (schema)
        g_hash_table_insert(schemas->compiled, g_strdup(document->system), schema);
    else
        fail(&of_schema, 1, "The schema cannot be read.");
    return schema;
}

static bool validate(Schemas *schemas, const Document *document, xmlDoc *doc, Reading *reading)
{
    xmlSchema *schema = find_schema(schemas, document, reading);

    if (!schema)
        return false;

    xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(schema);

    xmlSchemaSetValidStructuredErrors(validator, note_error, reading);

    int faults = xmlSchemaValidateDoc(validator, doc);

    xmlSchemaFreeValidCtxt(validator);
    return faults == 0 || fail(reading, document->root->line, "It does not match the schema.");
}

/* Whether it is all printable ASCII, with single spaces between its words and none round them. */
static bool is_tidy(const char *text)
{
    char last = ' ';

    for (; text && *text; last = *text++)
        if (*text < ' ' || *text > '~' || (*text == ' ' && last == ' '))
            return false;
    return last != ' ';
}

/* The text among these siblings, with one space for each run of white space, or of controls. */
static const char *gather_text(Stored *stored, const xmlNode *first)
{
    if (!first)
        return "";
    if (!first->next && first->type == XML_TEXT_NODE && is_tidy((const char *)first->content))
        return g_string_chunk_insert(stored->strings, (const char *)first->content);

    g_autoptr(GString) text = g_string_new(NULL);
    bool gap = false;

    for (const xmlNode *part = first; part; part = part->next) {
        const char *at = part->type == XML_TEXT_NODE ? (const char *)part->content : NULL;

        for (gap |= !at; at && *at; at = g_utf8_next_char(at)) {
            gunichar letter = (unsigned char)*at < 0x80 ? (gunichar)*at : g_utf8_get_char(at);
            bool plain = letter > ' ' && letter < 0x7f;

            if (!plain && (letter <= ' ' || g_unichar_isspace(letter) || text_is_control(letter))) {
                gap = true;
                continue;
            }
            if (gap && text->len > 0)
                g_string_append_c(text, ' ');
            if (plain)
                g_string_append_c(text, *at);
            else
                g_string_append_unichar(text, letter);
            gap = false;
        }
    }
    return text->len ? g_string_chunk_insert_len(stored->strings, text->str, (gssize)text->len)
                     : "";
}

static const char *const *copy_attributes(Stored *stored, const xmlNode *element)
{
    int count = 0;

    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next)
        count++;

    const char **pairs = g_new0(const char *, 2 * count + 1), **next = pairs;

    g_ptr_array_add(stored->memory, pairs);
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next) {
        if (attribute->ns)
            continue;
        *next++ = g_string_chunk_insert_const(stored->strings, (const char *)attribute->name);
        *next++ = gather_text(stored, attribute->children);
    }
    return pairs;
}

static Node *copy_element(Stored *stored, const xmlNode *element)
{
    Node *node = g_new0(Node, 1);
    const Node **link = &node->child;

    g_ptr_array_add(stored->memory, node);
    node->name = g_string_chunk_insert_const(stored->strings, (const char *)element->name);
    node->text = gather_text(stored, element->children);
    node->attributes = copy_attributes(stored, element);
    node->document = &stored->document;
    node->line = (int)xmlGetLineNo(element);
    for (const xmlNode *child = element->children; child; child = child->next) {
        if (child->type == XML_ELEMENT_NODE) {
            Node *copy = copy_element(stored, child);

            *link = copy;
            link = &copy->next;
        }
    }
    return node;
}

static const char *folded_attribute(Stored *stored, const char *name, Reading *reading)
{
    const Node *root = stored->document.root;
    const char *value = node_attribute(root, name);
    char key[KEY_SIZE];

    text_fold(value ? value : "", key);
    if (!*key)
        fail(reading, root->line, "<%s> needs the attribute \"%s\".", root->name, name);
    return g_string_chunk_insert(stored->strings, key);
}

Document *xml_read(Schemas *schemas, const char *name, const char *bytes, size_t size, Line *why)
{
    Reading reading = {name, why, false, 0};

    if (size > XML_SIZE_LIMIT) {
        fail(&reading, 1, "An XML file may be at most %d MiB.", XML_SIZE_LIMIT >> 20);
        return NULL;
    }

    size_t length;
    char *text = declaration_decode(name, bytes, size, &length, why);
    xmlDoc *doc = text ? parse(&reading, text, length) : NULL;

    if (!doc) {
        g_free(text);
        return NULL;
    }

    Stored *stored = g_new0(Stored, 1);
    Document *document = &stored->document;

    stored->strings = g_string_chunk_new(4096);
    stored->memory = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(stored->memory, text);
    document->text = text;
    document->path = g_string_chunk_insert(stored->strings, name);
    document->root = copy_element(stored, xmlDocGetRootElement(doc));
    document->id = folded_attribute(stored, "id", &reading);
    document->system = g_hash_table_lookup(schemas->system_of_kind, document->root->name);
    if (!document->system)
        document->system = folded_attribute(stored, "system", &reading);

    bool good = !reading.failed && validate(schemas, document, doc, &reading);

    xmlFreeDoc(doc);
    if (good)
        return document;
    xml_free(document);
    return NULL;
}

void xml_free(Document *document)
{
    Stored *stored = (Stored *)document;

    g_ptr_array_unref(stored->memory);
    g_string_chunk_free(stored->strings);
    g_free(stored);
}
