/* Hostfiles as Open MPI ("node0 slots=4"), MPICH ("node0:4") and batch systems write them, where a
 * host may also be a path ("A/a1/v") or a list ("n[01-04]").
 *
 * "^node0" takes a host out wherever it stands, so ranks are added only when all has been read. */

#include "base/pt-i18n.h"
#include "io/machine/pt-topology-reader.h"
#include "io/pt-reader.h"

#define DIGITS "0123456789"

/* A 0 stands for what the line does not give. */
typedef struct
{
  guint slots, max_slots;
  guint32 speed;
} Options;

typedef struct
{
  char *name;
  guint cluster;
  guint slots;
  guint32 speed;
} Host;

typedef struct
{
  PtTopologyReader *reader;
  GArray *hosts;
  GHashTable *excluded;
  guint n_ranks; /* With those that will be excluded. */
  guint n_exclusions;
} Hostfile;

static void
clear_host (gpointer host)
{
  g_free (((Host *) host)->name);
}

static gboolean
is_number (const char *word)
{
  return word[0] != '\0' && word[strspn (word, DIGITS)] == '\0';
}

static gboolean
parse_slots (const PtTopologyReader *reader, const char *text, guint *slots, GError **error)
{
  gboolean is_repeated = *slots != 0;
  GError *cause = NULL;

  if (!pt_topology_parse_slots (text, slots, &cause))
    return pt_topology_reader_pass_on (reader, cause, error);
  return !is_repeated ||
         pt_topology_reader_fail (reader, error, _ ("The number of processes is given twice"));
}

static gboolean
parse_speed (const PtTopologyReader *reader, const char *text, guint32 *speed, GError **error)
{
  GError *cause = NULL;

  if (*speed != 0)
    return pt_topology_reader_fail (reader, error, _ ("“%s” is given twice"), "speed");
  return pt_topology_parse_speed (text, speed, &cause) ||
         pt_topology_reader_pass_on (reader, cause, error);
}

/* A key that no launcher knows is refused: it may be a misspelt "slots" or "speed", and ignoring
 * that would quietly give another machine. */
static gboolean
parse_option (const PtTopologyReader *reader, const char *word, Options *options, GError **error)
{
  static const char *const counts[] = { "slots", "count", "cpu", "np", "ncpus", NULL };
  static const char *const limits[] = { "max_slots", "slots_max", "max_cpu", "cpu_max",
                                        "max_count", "count_max", NULL };
  static const char *const ignored[] = { "binding", "gpus",     "ifhn",      "port",
                                         "user",    "username", "user_name", NULL };
  const char *equals = strchr (word, '=');
  g_autofree char *key =
      g_strdelimit (g_ascii_strdown (word, equals != NULL ? equals - word : 0), "-", '_');

  if (equals != NULL && g_strv_contains (counts, key))
    return parse_slots (reader, equals + 1, &options->slots, error);
  if (equals != NULL && g_strv_contains (limits, key))
    return parse_slots (reader, equals + 1, &options->max_slots, error);
  if (equals != NULL && g_str_equal (key, "speed"))
    return parse_speed (reader, equals + 1, &options->speed, error);
  if (g_strv_contains (ignored, key))
    return TRUE;
  if (g_ascii_strcasecmp (reader->words[0], "link") == 0)
    return pt_link_line_fail_word (reader, word, error);
  return pt_topology_reader_fail (
      reader, error, _ ("Expected something like “slots=4” or “speed=2” after the host, not “%s”"),
      word);
}

/* A bare number is the count. Grid Engine adds "queue@host" and a binding to that. */
static gboolean
parse_options (const PtTopologyReader *reader, Options *options, GError **error)
{
  GStrv words = reader->words + 1;

  if (*words != NULL && is_number (*words))
    {
      if (!parse_slots (reader, *words++, &options->slots, error))
        return FALSE;
      if (*words != NULL && strchr (*words, '@') != NULL)
        while (*words != NULL && strchr (*words, '=') == NULL)
          words++;
    }
  for (; *words != NULL; words++)
    if (!parse_option (reader, *words, options, error))
      return FALSE;
  return TRUE;
}

static const char *
skip_user (const char *name)
{
  const char *at = strchr (name, '@');

  return at != NULL && strchr (name, '/') == NULL ? at + 1 : name;
}

static gboolean
add_host (Hostfile *self, char *name, Options options, GError **error)
{
  char *slash = strrchr (name, '/');
  char *colon = strchr (slash != NULL ? slash : name, ':');
  GError *cause = NULL;
  Host host;

  /* Several colons make an IPv6 address. */
  if (colon != NULL && colon == strrchr (name, ':'))
    {
      *colon = '\0';
      if (!parse_slots (self->reader, colon + 1, &options.slots, error))
        return FALSE;
    }
  if (!pt_topology_builder_enter_host (self->reader->builder, skip_user (name), &host.cluster,
                                       &cause))
    return pt_topology_reader_pass_on (self->reader, cause, error);
  host.slots = options.slots != 0 ? options.slots : MAX (options.max_slots, 1);
  if (host.slots > PT_MAX_RANKS - self->n_ranks)
    return pt_topology_reader_fail_too_many (self->reader, error);

  host.name = g_strdup (skip_user (name));
  host.speed = options.speed != 0 ? options.speed : PT_HUNDREDTHS;
  self->n_ranks += host.slots;
  g_array_append_val (self->hosts, host);
  return TRUE;
}

/* "a,4" is a row of a table, and its 4 is no host, as an address such as 10.0.0.4 would be. */
static gboolean
list_names (const Hostfile *self, const char *word, guint room, GPtrArray *names, GError **error)
{
  const char *comma = strrchr (word, ',');

  if (strchr (word, '[') != NULL || (comma != NULL && !g_ascii_isdigit (comma[1])) ||
      (comma != NULL && strchr (comma, '.') != strrchr (comma, '.')))
    return pt_hostlist_expand (self->reader, word, room, names, error);
  g_ptr_array_add (names, g_strdup (word));
  return TRUE;
}

static gboolean
read_line (Hostfile *self, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  const char *word = self->reader->words[0];
  gboolean excludes = word[0] == '^';
  guint room = PT_MAX_RANKS - (excludes ? self->n_exclusions : self->n_ranks);
  Options options = { 0 };

  if (word[excludes] == '\0')
    return pt_topology_reader_fail (self->reader, error, _ ("A name is missing"));
  if (!list_names (self, word + excludes, room, names, error))
    return FALSE;
  if (names->len > room)
    return pt_topology_reader_fail_too_many (self->reader, error);
  if (!parse_options (self->reader, &options, error))
    return FALSE;
  for (guint i = 0; i < names->len; i++)
    if (excludes)
      g_hash_table_add (self->excluded, g_strdup (skip_user (names->pdata[i])));
    else if (!add_host (self, names->pdata[i], options, error))
      return FALSE;
  self->n_exclusions += excludes ? names->len : 0;
  return TRUE;
}

/* An exclusion may name any part of a path, or the path up to there. */
static gboolean
is_excluded (const Hostfile *self, const char *path)
{
  for (const char *part = path; g_hash_table_size (self->excluded) > 0 && *part != '\0';)
    {
      gsize length = strcspn (part, "/");
      g_autofree char *name = g_strndup (part, length);
      g_autofree char *start = g_strndup (path, (gsize) (part - path) + length);

      if (g_hash_table_contains (self->excluded, name) ||
          g_hash_table_contains (self->excluded, start))
        return TRUE;
      part += length + (part[length] == '/');
    }
  return FALSE;
}

gboolean
pt_hostfile_read (PtTopologyReader *reader, GError **error)
{
  g_autoptr (GArray) hosts = g_array_new (FALSE, FALSE, sizeof (Host));
  g_autoptr (GHashTable) excluded = pt_name_table_new (g_free, NULL);
  Hostfile self = { reader, hosts, excluded };

  g_array_set_clear_func (hosts, clear_host);
  while (reader->words != NULL)
    if (!read_line (&self, error) || !pt_topology_reader_next (reader, error))
      return FALSE;

  for (guint i = 0; i < hosts->len; i++)
    {
      const Host *host = &g_array_index (hosts, Host, i);

      pt_topology_builder_set_speed (reader->builder, host->speed);
      if (!is_excluded (&self, host->name))
        pt_topology_builder_add_ranks (reader->builder, host->cluster, host->slots);
    }
  return hosts->len == 0 || pt_topology_builder_get_n_ranks (reader->builder) > 0 ||
         pt_topology_reader_fail (reader, error, _ ("Every host is excluded"));
}
