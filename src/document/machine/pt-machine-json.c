#include "document/machine/pt-machine-json.h"

#include "base/pt-i18n.h"
#include "model/machine/pt-topology-text.h"

static void
write_hosts (const PtTopology *machine, PtJsonWriter *out)
{
  pt_json_begin_array (out, "hosts", PT_JSON_LINES);
  for (guint rank = 0, slots; rank < machine->n_ranks; rank += slots)
    {
      g_autofree char *host = pt_topology_dup_host (machine, rank);

      slots = pt_topology_count_alike (machine, rank);
      pt_json_begin_object (out, NULL, PT_JSON_SPACED);
      pt_json_add_string (out, "host", host);
      pt_json_add_int (out, "slots", slots);
      pt_json_add_number (out, "speed", (double) machine->speed[rank] / PT_HUNDREDTHS);
      pt_json_end (out);
    }
  pt_json_end (out);
}

static void
write_links (const PtTopology *machine, PtJsonWriter *out)
{
  pt_json_begin_array (out, "links", PT_JSON_LINES);
  for (guint level = 0; level <= PT_MAX_PATH; level++)
    if (!pt_level_cost_is_default (machine->link[level]))
      {
        pt_json_begin_object (out, NULL, PT_JSON_SPACED);
        pt_json_add_int (out, "level", level);
        pt_json_add_number (out, "factor", (double) machine->link[level].factor / PT_HUNDREDTHS);
        pt_json_add_number (out, "startup", machine->link[level].startup);
        pt_json_end (out);
      }
  pt_json_end (out);
}

void
pt_machine_write_json (const PtTopology *machine, PtJsonWriter *out, const char *key)
{
  pt_json_begin_object (out, key, PT_JSON_LINES);
  write_hosts (machine, out);
  write_links (machine, out);
  pt_json_end (out);
}

/* Makes @cause, if it is set, the reader's failure. */
static void
pass_on (PtJsonReader *reader, GError **cause)
{
  if (*cause != NULL)
    pt_json_reader_fail (reader, (*cause)->code, "%s", (*cause)->message);
  g_clear_error (cause);
}

static PtText
read_number (PtJsonReader *reader)
{
  return pt_number_write (pt_json_reader_read_number (reader));
}

static void
read_host (PtJsonReader *reader, PtTopologyBuilder *builder)
{
  static const char *const keys[] = { "host", "slots", "speed", NULL };
  const char *values[3] = { 0 };
  g_autofree char *host = NULL;
  GError *cause = NULL;
  guint cluster = PT_WHOLE_GRID, slots = 1;
  guint32 speed = PT_HUNDREDTHS;
  const char *end;

  pt_json_reader_find_members (reader, keys, values);
  end = reader->at;
  pt_json_reader_seek_required (reader, values[0], keys[0]);
  host = pt_json_reader_read_string (reader);
  pt_topology_builder_enter_host (builder, host, &cluster, &cause);
  pass_on (reader, &cause);
  if (pt_json_reader_seek (reader, values[1]))
    pt_topology_parse_slots (read_number (reader).text, &slots, &cause);
  pass_on (reader, &cause);
  if (pt_json_reader_seek (reader, values[2]))
    pt_topology_parse_speed (read_number (reader).text, &speed, &cause);
  pass_on (reader, &cause);
  if (slots > PT_MAX_RANKS - pt_topology_builder_get_n_ranks (builder))
    pt_json_reader_fail (reader, PT_ERROR_TOO_LARGE,
                         _ ("There are too many processes: the limit is %u"), PT_MAX_RANKS);
  if (reader->error != NULL)
    return;

  pt_topology_builder_set_speed (builder, speed);
  pt_topology_builder_add_ranks (builder, cluster, slots);
  reader->at = end;
}

static void
read_link (PtJsonReader *reader, PtTopologyBuilder *builder)
{
  static const char *const keys[] = { "level", "factor", "startup", NULL };
  const char *values[3] = { 0 };
  PtLevelCost cost = { PT_HUNDREDTHS, 0 };
  GError *cause = NULL;
  guint level = 0;
  const char *end;

  pt_json_reader_find_members (reader, keys, values);
  end = reader->at;
  if (pt_json_reader_seek_required (reader, values[0], keys[0]))
    pt_topology_parse_level (read_number (reader).text, &level, &cause);
  pass_on (reader, &cause);
  if (pt_json_reader_seek (reader, values[1]))
    pt_topology_parse_factor (read_number (reader).text, &cost.factor, &cause);
  pass_on (reader, &cause);
  if (pt_json_reader_seek (reader, values[2]))
    pt_topology_parse_startup (read_number (reader).text, &cost.startup, &cause);
  pass_on (reader, &cause);

  pt_topology_builder_set_link (builder, level, cost);
  reader->at = end;
}

PtTopology *
pt_machine_read_json (PtJsonReader *reader)
{
  static const char *const keys[] = { "hosts", "links", NULL };
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();
  const char *values[2] = { 0 };
  const char *end;

  pt_json_reader_find_members (reader, keys, values);
  end = reader->at;
  pt_json_reader_seek_required (reader, values[0], keys[0]);
  for (guint i = 0; pt_json_reader_next_item (reader, i); i++)
    read_host (reader, builder);
  if (pt_topology_builder_get_n_ranks (builder) == 0)
    pt_json_reader_fail (reader, PT_ERROR_INVALID, _ ("the machine has no host"));
  if (pt_json_reader_seek (reader, values[1]))
    for (guint i = 0; pt_json_reader_next_item (reader, i); i++)
      read_link (reader, builder);
  reader->at = end;
  return reader->error == NULL ? pt_topology_builder_end (builder) : NULL;
}
