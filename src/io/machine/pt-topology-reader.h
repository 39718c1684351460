/* What the readers of topology files share. Private to this folder. */

#pragma once

#include "base/pt-error.h"
#include "model/machine/pt-topology-text.h"

G_BEGIN_DECLS

typedef struct
{
  const char *file_name;
  const char *text; /* What is still to be read. */
  const char *end;
  guint n_lines;      /* Read so far. */
  guint comment_line; /* Where the block comment that is open began, or 0. */

  guint line;  /* Where the current statement starts. */
  GStrv words; /* Its words, "key = value" as one; none of them empty, and at least one. */

  PtTopologyBuilder *builder;
  guint link_lines[PT_MAX_PATH + 1]; /* Where the cost of each level was given, or 0. */
} PtTopologyReader;

/* Moves to the next statement, past comments and blank lines, and reading the lines of links on
 * the way. At the end, the words are NULL.
 *
 * Returns: FALSE on error. */
gboolean pt_topology_reader_next (PtTopologyReader *self, GError **error);

/* Sets @error to a cause at the current statement.
 *
 * Returns: FALSE. */
gboolean
pt_topology_reader_fail (const PtTopologyReader *self, GError **error, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The same for @cause, which it frees. */
gboolean pt_topology_reader_pass_on (const PtTopologyReader *self, GError *cause, GError **error);

/* Each sets @error to say that a limit is passed at the current statement, and returns FALSE. */
gboolean pt_topology_reader_fail_too_many (const PtTopologyReader *self, GError **error);
gboolean pt_topology_reader_fail_too_deep (const PtTopologyReader *self, GError **error);

/* Returns: (nullable): the value in @word, if that is "@key=value" in any case. */
const char *pt_word_get_value (const char *word, const char *key);

/* These tell whether the current statement is a line of a link, and read it. */
gboolean pt_link_line_detect (const PtTopologyReader *reader);
gboolean pt_link_line_read (PtTopologyReader *reader, GError **error);

/* Sets @error to say that @word does not belong on such a line, and returns FALSE. */
gboolean pt_link_line_fail_word (const PtTopologyReader *reader, const char *word, GError **error);

/* Each reads from the current statement to the end, into the builder. */
gboolean pt_hostfile_read (PtTopologyReader *reader, GError **error);
gboolean pt_slurm_read (PtTopologyReader *reader, GError **error);

/* Appends to @names those that a Slurm list such as "tux[0-3,12],io" stands for, unless there are
 * more than @room. The names are not checked. */
gboolean pt_hostlist_expand (const PtTopologyReader *reader,
                             const char *list,
                             guint room,
                             GPtrArray *names,
                             GError **error);

G_END_DECLS
