#include "model/machine/pt-topology-text.h"

#include <math.h>

#include "base/pt-error.h"
#include "base/pt-i18n.h"

/* "1,500" is 1.5 to some and 1500 to others. */
static gboolean
parse_number (const char *text, double *value)
{
  const char *comma = strchr (text, ',');

  return (comma == NULL || text[0] == '0' || strspn (comma + 1, "0123456789") != 3) &&
         pt_number_parse (text, -1, TRUE, value);
}

static gboolean
parse_hundredths (const char *text, guint32 least, guint32 *hundredths)
{
  double value, nearest;

  if (!parse_number (text, &value))
    return FALSE;
  nearest = round (value * PT_HUNDREDTHS);
  if (nearest < least || nearest > PT_MAX_HUNDREDTHS || nearest / PT_HUNDREDTHS != value)
    return FALSE;
  *hundredths = (guint32) nearest;
  return TRUE;
}

gboolean
pt_topology_parse_slots (const char *text, guint *slots, GError **error)
{
  guint64 value;

  if (text[strspn (text, "0123456789")] != '\0' || text[strspn (text, "0")] == '\0')
    pt_refuse (error, _ ("The number of processes must be a whole number from 1, not “%s”"), text);
  else if (!g_ascii_string_to_unsigned (text, 10, 1, PT_MAX_RANKS, &value, NULL))
    g_set_error (error, PT_ERROR, PT_ERROR_TOO_LARGE,
                 _ ("There are too many processes: the limit is %u"), PT_MAX_RANKS);
  else
    {
      *slots = (guint) value;
      return TRUE;
    }
  return FALSE;
}

gboolean
pt_topology_parse_speed (const char *text, guint32 *speed, GError **error)
{
  if (parse_hundredths (text, 1, speed))
    return TRUE;
  return pt_refuse (error,
                    _ ("A speed must be above 0 and at most %u, with up to two decimals, not “%s”"),
                    PT_MAX_HUNDREDTHS / PT_HUNDREDTHS, text);
}

gboolean
pt_topology_parse_factor (const char *text, guint32 *factor, GError **error)
{
  if (parse_hundredths (text, 0, factor))
    return TRUE;
  return pt_refuse (error, _ ("A factor must be from 0 to %u, with up to two decimals, not “%s”"),
                    PT_MAX_HUNDREDTHS / PT_HUNDREDTHS, text);
}

gboolean
pt_topology_parse_startup (const char *text, double *startup, GError **error)
{
  double value;

  if (parse_number (text, &value) && value >= 0 && value <= PT_MAX_WEIGHT)
    {
      *startup = fabs (value);
      return TRUE;
    }
  return pt_refuse (error, _ ("A startup must be a time from 0, such as 2 or 0.5, not “%s”"), text);
}

gboolean
pt_topology_parse_level (const char *text, guint *level, GError **error)
{
  guint64 value;

  if (g_ascii_string_to_unsigned (text, 10, 0, PT_MAX_PATH, &value, NULL))
    {
      *level = (guint) value;
      return TRUE;
    }
  return pt_refuse (error, _ ("A level must be a whole number from 0 to %u, not “%s”"), PT_MAX_PATH,
                    text);
}

gboolean
pt_topology_builder_enter_host (PtTopologyBuilder *self,
                                const char *host,
                                guint *cluster,
                                GError **error)
{
  g_autofree char *path = g_strconcat (strchr (host, '/') != NULL ? "" : "/", host, NULL);
  g_auto (GStrv) parts = g_strsplit (path, "/", PT_MAX_PATH + 1);
  guint n_parts = g_strv_length (parts);

  if (n_parts > PT_MAX_PATH)
    {
      g_set_error (error, PT_ERROR, PT_ERROR_TOO_LARGE,
                   _ ("The path has too many parts: the limit is %u"), PT_MAX_PATH);
      return FALSE;
    }
  if (n_parts == 2 && *parts[0] != '\0' && *parts[1] == '\0')
    n_parts = 1;

  *cluster = PT_WHOLE_GRID;
  for (guint i = 0; i < n_parts; i++)
    {
      if ((i > 0 || *parts[i] != '\0') && !pt_topology_check_name (parts[i], error))
        return FALSE;
      *cluster = pt_topology_builder_enter (self, *cluster, parts[i]);
    }
  return TRUE;
}

char *
pt_topology_dup_host (const PtTopology *self, guint rank)
{
  g_autofree char *path = pt_topology_dup_path (self, self->home[rank]);
  guint level = self->clusters[self->home[rank]].level;

  if (level == PT_LEVEL_MACHINE && path[0] == '/')
    return g_strdup (path + 1);
  return g_strconcat (path, level == PT_LEVEL_SITE ? "/" : "", NULL);
}

guint
pt_topology_count_alike (const PtTopology *self, guint rank)
{
  guint end = rank + 1;

  while (end < self->n_ranks && self->home[end] == self->home[rank] &&
         self->speed[end] == self->speed[rank])
    end++;
  return end - rank;
}
