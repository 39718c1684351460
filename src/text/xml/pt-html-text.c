#include "text/xml/pt-html-text.h"

#include <libxml/HTMLparser.h>

static void
break_line (void *data, const xmlChar *name)
{
  const htmlElemDesc *element = htmlTagLookup (name);

  if (xmlStrEqual (name, BAD_CAST "td"))
    g_string_append_c (data, ' ');
  else if (element != NULL && (!element->isinline || xmlStrEqual (name, BAD_CAST "br")))
    g_string_append_c (data, '\n');
}

static void
start_element (void *data, const xmlChar *name, const xmlChar **attributes)
{
  break_line (data, name);
}

static void
add_text (void *data, const xmlChar *text, int length)
{
  g_string_append_len (data, (const char *) text, length);
}

static void
skip_code (void *data, const xmlChar *text, int length)
{
}

char *
pt_html_dup_text (const char *html)
{
  htmlSAXHandler handler = {
    .startElement = start_element,
    .endElement = break_line,
    .characters = add_text,
    .ignorableWhitespace = add_text,
    .cdataBlock = skip_code,
  };
  g_autoptr (GString) text = g_string_new (NULL);
  htmlParserCtxtPtr parser;

  xmlInitParser ();
  parser = htmlCreatePushParserCtxt (&handler, text, NULL, 0, NULL, XML_CHAR_ENCODING_UTF8);
  htmlCtxtUseOptions (parser, HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                  HTML_PARSE_IGNORE_ENC);
  htmlParseChunk (parser, html, (int) strlen (html), TRUE);
  htmlFreeParserCtxt (parser);
  return g_utf8_make_valid (text->str, (gssize) text->len);
}
