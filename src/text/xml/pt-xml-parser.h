/* XML as a stream of events, by libxml2, so that memory does not grow with the markup. No entity is
 * expanded, nothing is fetched and nothing is printed. */

#pragma once

#include "text/pt-scanner.h"

G_BEGIN_DECLS

typedef struct
{
  const char *name; /* Without its prefix: namespaces vary, and some writers give none. */
  guint depth;      /* 1 for the root. */
  PtWord text;      /* Empty, unless a caller that collects text fills it in. */
  int n_attributes, n_namespaces;

  /*< private >*/
  const unsigned char **attributes;
} PtElement;

/* Returns: the attribute at the start of an element, with a NULL text if there is none. */
PtWord pt_element_get (const PtElement *self, const char *name);

/* Each returns FALSE to stop. Text may come in several pieces. */
typedef gboolean (*PtElementFunc) (gpointer data, const PtElement *element);
typedef gboolean (*PtTextFunc) (gpointer data, PtWord text);

/* Any may be NULL. */
typedef struct
{
  PtElementFunc start, end;
  PtTextFunc text;
} PtXmlHandler;

typedef struct _PtXmlParser PtXmlParser;

/* The text is UTF-8, or UTF-16 with a byte order mark, whatever it declares. */
PtXmlParser *pt_xml_parser_new (const PtXmlHandler *handler, gpointer data);
void pt_xml_parser_free (PtXmlParser *self);

/* Returns: FALSE once a handler has stopped the parser, or the XML is malformed. */
gboolean pt_xml_parser_feed (PtXmlParser *self, const char *piece, gsize size, gboolean is_last);

/* Returns: the line that is being read, or that of the fault. */
guint pt_xml_parser_get_line (const PtXmlParser *self);

/* Returns: (nullable): the cause for a message, if the XML is malformed. */
const char *pt_xml_parser_get_fault (const PtXmlParser *self);

/* Returns: (transfer full) (nullable): the legacy encoding that libxml2 finds declared at the start
 * of @bytes. Text that is valid UTF-8 is that, whatever it declares. */
char *pt_xml_dup_encoding (GBytes *bytes);

/* Returns: the character that the entity @name, such as "uuml" or "#xfc", stands for, or 0. */
gunichar pt_look_up_entity (const char *name);

/* Returns: (transfer full): @text with HTML's entities, such as “&uuml;” and “&#252;”, replaced by
 * their characters. DOT and GML use them too. Any other ampersand stays. */
char *pt_dup_without_entities (PtWord text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtXmlParser, pt_xml_parser_free)

G_END_DECLS
