#include "text/xml/pt-xml-parser.h"

#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "base/pt-i18n.h"

#define MAX_DECLARATION_SIZE 1024
#define QUIET_OPTIONS (XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING)

#if LIBXML_VERSION < 21400
#define xmlCtxtIsStopped(context) ((context)->disableSAX)
#endif

struct _PtXmlParser
{
  PtXmlHandler handler;
  gpointer data;
  xmlParserCtxt *context;
  guint depth;
  gboolean stopped;
  char *fault;
  guint fault_line;
};

PtWord
pt_element_get (const PtElement *self, const char *name)
{
  /* libxml2 gives five pointers for each: name, prefix, namespace, value, end of value. */
  for (gsize i = 0; i < 5 * (gsize) self->n_attributes; i += 5)
    if (g_str_equal ((const char *) self->attributes[i], name))
      return (PtWord){ (const char *) self->attributes[i + 3],
                       self->attributes[i + 4] - self->attributes[i + 3] };
  return (PtWord){ NULL };
}

static void
stop (PtXmlParser *self)
{
  self->stopped = TRUE;
  xmlStopParser (self->context);
}

static void
on_start (void *data,
          const xmlChar *name,
          const xmlChar *prefix,
          const xmlChar *uri,
          int n_namespaces,
          const xmlChar **namespaces,
          int n_attributes,
          int n_defaulted,
          const xmlChar **attributes)
{
  PtXmlParser *self = data;
  PtElement element = { (const char *) name, ++self->depth, { "" },
                        n_attributes,        n_namespaces,  attributes };

  if (!self->stopped && self->handler.start != NULL && !self->handler.start (self->data, &element))
    stop (self);
}

static void
on_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  PtXmlParser *self = data;
  PtElement element = { (const char *) name, self->depth--, { "" } };

  if (!self->stopped && self->handler.end != NULL && !self->handler.end (self->data, &element))
    stop (self);
}

static void
on_text (void *data, const xmlChar *text, int length)
{
  PtXmlParser *self = data;

  if (!self->stopped && self->handler.text != NULL &&
      !self->handler.text (self->data, (PtWord){ (const char *) text, length }))
    stop (self);
}

static void
ignore_message (void *data, const char *format, ...)
{
}

static void
start_libxml2 (void)
{
  static gsize started;

  if (g_once_init_enter (&started))
    {
      xmlInitParser ();
      g_once_init_leave (&started, TRUE);
    }

  /* Faults of encoding are printed despite QUIET_OPTIONS. Each thread has its own handler. */
  xmlSetGenericErrorFunc (NULL, ignore_message);
}

PtXmlParser *
pt_xml_parser_new (const PtXmlHandler *handler, gpointer data)
{
  PtXmlParser *self = g_new0 (PtXmlParser, 1);
  xmlSAXHandler events = { .initialized = XML_SAX2_MAGIC,
                           .startElementNs = on_start,
                           .endElementNs = on_end,
                           .characters = on_text,
                           .ignorableWhitespace = on_text,
                           .cdataBlock = on_text };

  start_libxml2 ();
  self->handler = *handler;
  self->data = data;

  /* With no handler to declare them, NOENT resolves just &amp; and its like. */
  self->context = xmlCreatePushParserCtxt (&events, self, NULL, 0, NULL);
  xmlCtxtUseOptions (self->context, QUIET_OPTIONS | XML_PARSE_NOENT | XML_PARSE_IGNORE_ENC);
  return self;
}

void
pt_xml_parser_free (PtXmlParser *self)
{
  xmlFreeDoc (self->context->myDoc);
  xmlFreeParserCtxt (self->context);
  g_free (self->fault);
  g_free (self);
}

static void
note_fault (PtXmlParser *self)
{
  const xmlError *failure = xmlCtxtGetLastError (self->context);
  const char *message = failure != NULL && failure->message != NULL ? failure->message : "";
  g_autofree char *cause = g_utf8_make_valid (message, (gssize) MIN (strcspn (message, "\n"), 200));

  self->stopped = TRUE;
  self->fault_line = failure != NULL ? failure->line : 1;
  if (failure != NULL && failure->code == XML_ERR_DOCUMENT_END && self->depth > 0)
    self->fault = g_strdup (_ ("the file ends before every element is closed"));
  else
    self->fault = g_strdup_printf (_ ("the XML is malformed: %s"), cause);
}

gboolean
pt_xml_parser_feed (PtXmlParser *self, const char *piece, gsize size, gboolean is_last)
{
  g_return_val_if_fail (!self->stopped && size <= G_MAXINT, FALSE);

  xmlParseChunk (self->context, piece, (int) size, is_last);
  if (!self->stopped && (!self->context->wellFormed || xmlCtxtIsStopped (self->context)))
    note_fault (self);
  return !self->stopped;
}

guint
pt_xml_parser_get_line (const PtXmlParser *self)
{
  return self->fault != NULL ? self->fault_line : (guint) xmlSAX2GetLineNumber (self->context);
}

const char *
pt_xml_parser_get_fault (const PtXmlParser *self)
{
  return self->fault;
}

char *
pt_xml_dup_encoding (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *end = size > 0 ? memchr (data, '>', MIN (size, MAX_DECLARATION_SIZE)) : NULL;
  g_autofree char *stub = NULL;
  char *encoding = NULL;
  xmlDoc *document;

  if (end == NULL || *data != '<' || g_utf8_validate_len (data, size, NULL))
    return NULL;

  start_libxml2 ();
  stub = g_strdup_printf ("%.*s><a/>", (int) (end - data), data);
  document = xmlReadDoc ((const xmlChar *) stub, NULL, NULL, QUIET_OPTIONS);
  if (document != NULL && document->encoding != NULL &&
      g_ascii_strncasecmp ((const char *) document->encoding, "UTF", 3) != 0)
    encoding = g_strdup ((const char *) document->encoding);
  xmlFreeDoc (document);
  return encoding;
}

gunichar
pt_look_up_entity (const char *name)
{
  /* libxml2 2.15 deprecates its table, and offers nothing in its place. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  const htmlEntityDesc *entity = htmlEntityLookup ((const xmlChar *) name);
  G_GNUC_END_IGNORE_DEPRECATIONS
  gboolean is_hex = name[0] == '#' && g_ascii_tolower (name[1]) == 'x';
  guint64 code = 0;

  if (entity != NULL)
    return entity->value;
  if (name[0] == '#')
    g_ascii_string_to_unsigned (name + 1 + is_hex, is_hex ? 16 : 10, 1, G_MAXINT32, &code, NULL);
  return g_unichar_validate ((gunichar) code) ? (gunichar) code : 0;
}

char *
pt_dup_without_entities (PtWord text)
{
  GString *plain = g_string_sized_new (text.length);

  for (gsize i = 0; i < text.length; i++)
    {
      const char *at = text.text + i;
      char name[12] = "";
      const char *end = *at == '&' ? memchr (at, ';', MIN (text.length - i, sizeof name)) : NULL;
      gunichar code = end != NULL ? pt_look_up_entity (memcpy (name, at + 1, end - at - 1)) : 0;

      if (code != 0)
        {
          g_string_append_unichar (plain, code);
          i += end - at;
        }
      else
        g_string_append_c (plain, *at);
    }
  return g_string_free (plain, FALSE);
}
