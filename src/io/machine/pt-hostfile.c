/* Hostfiles as Open MPI ("node0 slots=4") and MPICH ("node0:4") write them, where a host may also
 * be a path ("A/a1/v"). */

#include "base/pt-i18n.h"
#include "io/machine/pt-topology-file.h"
#include "io/machine/pt-topology-reader.h"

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

/* Reads the words after the host. A key that no launcher knows is refused: it may be a misspelt
 * "slots", and ignoring that would quietly give another grid. */
static gboolean
parse_options (const PtTopologyReader *reader, guint *slots, guint32 *speed, GError **error)
{
  static const char *const counts[] = { "slots", "count", "cpu", NULL };
  static const char *const limits[] = { "max_slots", "max-slots", "slots_max", "slots-max", NULL };
  static const char *const ignored[] = { "binding", "ifhn", "port", "user", "username", NULL };
  guint max_slots = 0;

  for (guint i = 1; reader->words[i] != NULL; i++)
    {
      const char *word = reader->words[i];
      const char *equals = strchr (word, '=');
      g_autofree char *key = g_ascii_strdown (word, equals != NULL ? equals - word : 0);

      if (equals != NULL && (g_strv_contains (counts, key) || g_strv_contains (limits, key)))
        {
          if (!parse_slots (reader, equals + 1, g_strv_contains (counts, key) ? slots : &max_slots,
                            error))
            return FALSE;
        }
      else if (g_str_equal (key, "speed"))
        {
          if (!parse_speed (reader, equals + 1, speed, error))
            return FALSE;
        }
      else if (!g_strv_contains (ignored, key))
        return pt_topology_reader_fail (
            reader, error, _ ("Expected something like “slots=4” after the host, not “%s”"), word);
    }
  if (*slots == 0)
    *slots = MAX (max_slots, 1);
  return TRUE;
}

static gboolean
enter_host (const PtTopologyReader *reader, const char *host, guint *cluster, GError **error)
{
  const char *at = strchr (host, '/') == NULL ? strchr (host, '@') : NULL;
  GError *cause = NULL;

  return pt_topology_builder_enter_host (reader->builder, at != NULL ? at + 1 : host, cluster,
                                         &cause) ||
         pt_topology_reader_pass_on (reader, cause, error);
}

static gboolean
read_host (PtTopologyReader *reader, GError **error)
{
  char *host = reader->words[0];
  char *slash = strrchr (host, '/');
  char *colon = strchr (slash != NULL ? slash : host, ':');
  guint cluster = PT_WHOLE_GRID;
  guint slots = 0;
  guint32 speed = 0;

  /* Several colons make an IPv6 address. */
  if (colon != NULL && colon == strrchr (host, ':'))
    {
      *colon = '\0';
      if (!parse_slots (reader, colon + 1, &slots, error))
        return FALSE;
    }
  if (!enter_host (reader, host, &cluster, error) || !parse_options (reader, &slots, &speed, error))
    return FALSE;
  if (slots > PT_MAX_RANKS - pt_topology_builder_get_n_ranks (reader->builder))
    return pt_topology_reader_fail_too_many (reader, error);

  pt_topology_builder_set_speed (reader->builder, speed != 0 ? speed : PT_HUNDREDTHS);
  pt_topology_builder_add_ranks (reader->builder, cluster, slots);
  return TRUE;
}

gboolean
pt_hostfile_read (PtTopologyReader *reader, GError **error)
{
  while (reader->words != NULL)
    if (!read_host (reader, error) || !pt_topology_reader_next (reader, error))
      return FALSE;
  return TRUE;
}
