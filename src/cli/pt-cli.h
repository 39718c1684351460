/* What the commands of partita-cli share. Each command is one file that defines a PtCliCommand. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef enum
{
  PT_EXIT_DONE = 0,
  PT_EXIT_NO_PARTITION = 1,
  PT_EXIT_BAD_INPUT = 2,
} PtExit;

typedef struct _PtCliWatcher PtCliWatcher;

/* One run of one command. */
typedef struct
{
  GOptionContext *options; /* Holds --json and --help; the command adds its own. */
  GStrv words;             /* The command line; after parsing, just the operands. */
  gboolean json;
  gboolean bom;            /* CSV begins with a byte order mark. */
  GCancellable *interrupt; /* Cancelled by the first Ctrl+C, if pt-cli-interrupt.h catches it. */
  PtCliWatcher *watcher;
  GHashTable *inputs; /* The files that pt-cli-files.h protects. */
} PtCli;

typedef struct _PtCliCommand
{
  const char *name;
  const char *operands; /* For --help, as is the summary: mark both with N_(). */
  const char *summary;
  const char *example; /* What follows "partita-cli NAME". */

  /* Sets @error if and only if it returns PT_EXIT_BAD_INPUT. */
  PtExit (*run) (PtCli *cli, GError **error);

  /* Commands named "NAME VERB". One runs in place of this if its verb is among the words. */
  const struct _PtCliCommand *verbs[4];
} PtCliCommand;

/* Runs @command on @argv, whose first word is its name, and reports any error. A verb is taken out
 * of @argv and freed. */
PtExit pt_cli_run (const PtCliCommand *command, char **argv);

/* Adds --bom, for a command that can write CSV. Call it before pt_cli_parse(). */
void pt_cli_offer_bom (PtCli *self);

/* Parses the command line with @entries, which may be NULL, and requires from @least to @most
 * operands. With --json, everything after this call is in English with decimal points. */
gboolean
pt_cli_parse (PtCli *self, const GOptionEntry *entries, guint least, guint most, GError **error);

/* Sets @error to a message that tells how a command is misused, and returns FALSE. */
gboolean pt_cli_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Parses @text, the value of @option, as a number from @least to @most. GOption would follow the
 * locale. If @text is NULL, @value is left alone. */
gboolean pt_cli_parse_number (const char *option,
                              const char *text,
                              double least,
                              double most,
                              double *value,
                              GError **error);

/* The same for a whole number. */
gboolean pt_cli_parse_count (const char *option,
                             const char *text,
                             guint64 least,
                             guint64 most,
                             guint64 *value,
                             GError **error);

G_END_DECLS
