/* The libFuzzer entry point for every parser. PARTITA_FUZZ names the one to try: the id of a graph
 * format, or one of the targets below. Whatever is read must be sound, and whatever is refused must
 * have a message. */

#include <archive.h>
#include <archive_entry.h>
#include <math.h>

#include "document/pt-document-format.h"
#include "io/join/pt-join.h"
#include "io/machine/pt-topology-file.h"
#include "io/pt-export.h"
#include "io/pt-import.h"
#include "model/machine/pt-topology-examples.h"
#include "model/pt-graph-builder.h"
#include "teach/homework/marking/pt-result.h"
#include "teach/homework/pt-class-list.h"
#include "teach/homework/pt-homework-key.h"
#include "text/pt-cells.h"
#include "text/pt-compression.h"

#define MAX_UNPACKED_SIZE (1 << 20)

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static void
check_outcome (gconstpointer result, const GError *error)
{
  g_assert_true ((result == NULL) == (error != NULL));
  g_assert_true (error == NULL || g_utf8_validate (error->message, -1, NULL));
}

static void
try_graph (GBytes *bytes, PtFormat format)
{
  static const char *const columns[] = { "name,time,,ignore", "ignore,target,weight,source",
                                         ",,ignore" };
  gsize size = g_bytes_get_size (bytes);
  PtImportOptions options = {
    format,
    .symmetrize = size % 4,
    .use_values = size % 3 == 0,
    .row_entries = size % 5 == 0,
    .directed = size % 13 == 0,
    .corrections = { size % 11 < 3 ? size % 11 : PT_HEADER_AUTO,
                     size % 7 == 0 ? (char *) columns[size / 7 % G_N_ELEMENTS (columns)] : NULL }
  };
  g_autoptr (PtExcerpt) excerpt = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (PtImport) import = pt_import_bytes_with_excerpt (
      bytes, size % 2 == 0 ? "f" : "f.graph", &options, &excerpt, NULL, &error);

  check_outcome (import, error);
  if (import == NULL)
    return;
  g_assert_true (isfinite (import->graph->vertex_weight_sum + import->graph->edge_weight_sum));
  for (guint v = 0; v < import->graph->n_vertices; v++)
    g_assert_true (
        import->graph->vertex_weight[v] >= 0 &&
        (import->graph->names == NULL || g_utf8_validate (import->graph->names[v], -1, NULL)));
  for (guint i = 0; import->notices[i] != NULL; i++)
    g_assert_true (g_utf8_validate (import->notices[i], -1, NULL));
}

/* A mutated archive seldom passes its checksums, so one is built round the input: the path of a
 * part, its content, the next path and so on, with form feeds between them. */
static void
try_workbook (GBytes *bytes)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_auto (GStrv) pieces = g_strsplit (text != NULL ? text : "", "\f", -1);
  g_autofree char *zip = g_malloc (MAX_UNPACKED_SIZE);
  struct archive *archive = archive_write_new ();
  g_autoptr (GBytes) workbook = NULL;
  gsize size = 0;

  archive_write_set_format_zip (archive);
  archive_write_zip_set_compression_store (archive);
  archive_write_open_memory (archive, zip, MAX_UNPACKED_SIZE, &size);
  for (char **piece = pieces; piece[0] != NULL && piece[1] != NULL; piece += 2)
    {
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, piece[0]);
      archive_entry_set_filetype (entry, AE_IFREG);
      if (archive_write_header (archive, entry) == ARCHIVE_OK)
        archive_write_data (archive, piece[1], strlen (piece[1]));
      archive_entry_free (entry);
    }
  archive_write_close (archive); /* After a fault, freeing alone would leak. */
  archive_write_free (archive);

  workbook = g_bytes_new_static (zip, size);
  g_strfreev (pt_import_dup_choices (workbook, NULL));
  try_graph (workbook, PT_FORMAT_AUTO);
}

static void
try_class (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) notices = NULL;
  g_autoptr (GArray) students = pt_class_list_load (bytes, "f", NULL, &notices, NULL, &error);

  check_outcome (students, error);
  for (guint i = 0; students != NULL && i < students->len; i++)
    {
      const char *name = g_array_index (students, PtStudent, i).name;

      g_assert_true (name == NULL || (*name != '\0' && g_utf8_validate (name, -1, NULL)));
    }
}

static void
check_join (const PtJoin *join)
{
  guint n = join->graph->n_vertices;

  g_assert_cmpuint (n, >=, join->original->n_vertices);
  g_assert_cmpuint (join->graph->n_edges, ==, join->original->n_edges);
  g_assert_true (join->by_id == NULL || join->by_id->n_vertices == n);
  for (guint v = 0; join->positions != NULL && v < n; v++)
    g_assert_true (isfinite (join->positions[v].x) && isfinite (join->positions[v].y));
  for (guint i = 0; i < join->partitions->len; i++)
    {
      const PtPartition *partition =
          g_array_index (join->partitions, PtNamedPartition, i).partition;

      g_assert_true (partition->n_vertices == n &&
                     partition->n_groups <= (join->machine != NULL ? join->machine->n_ranks : n));
    }
  for (guint i = 0; join->notices[i] != NULL; i++)
    g_assert_true (g_utf8_validate (join->notices[i], -1, NULL));
}

/* The size of the input picks the names of the vertices, the order of the rows, and whether there
 * is a machine. */
static void
try_join (GBytes *bytes)
{
  static const char *const names[][3] = {
    { NULL, NULL, NULL },
    { "A", "A", "B" },
    { "2", "0", "1" },
    { "4", "1", "2" },
  };
  gsize size = g_bytes_get_size (bytes);
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();
  g_autofree char *text = g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) size);
  g_autoptr (PtGraph) graph = NULL;
  g_autoptr (PtJoin) join = NULL;
  g_autoptr (PtTopology) machine = size % 5 < 2 ? pt_topology_new_paper () : NULL;

  for (guint v = 0; v < 3; v++)
    pt_graph_builder_add_vertex (builder, names[size % 4][v], 1);
  pt_graph_builder_add_edge (builder, 0, 1, 1);
  graph = pt_graph_builder_end (builder);
  pt_join_detect (bytes, "f", graph);
  join = pt_join_new (graph, NULL);
  join->row_order = size / 4 % 3;
  join->machine = machine;
  for (PtJoinKind kind = PT_JOIN_NONE; kind <= PT_JOIN_PARTITION; kind++)
    {
      g_autoptr (GError) error = NULL;
      gboolean joined = pt_join_read (join, kind, bytes, "f", NULL, &error);

      check_outcome (joined ? join : NULL, error);
      check_join (join);
    }
  g_ptr_array_unref (pt_cells_split (text, TRUE));
}

static void
check_exports (const PtGraph *graph)
{
  for (PtFormat format = PT_FORMAT_AUTO; format < PT_N_FORMATS; format++)
    {
      g_autoptr (GBytes) bytes = pt_format_can_write (format)
                                     ? pt_export_write (&(PtExport){ graph }, format, NULL)
                                     : NULL;
      g_autoptr (PtImport) back =
          bytes != NULL ? pt_import_bytes (bytes, "f", NULL, NULL, NULL, NULL) : NULL;

      g_assert_true (bytes == NULL || (back != NULL && back->format == format));
    }
}

static void
try_document (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PtContents) contents = pt_contents_read (bytes, "f", &error);
  g_autoptr (GBytes) written = contents != NULL ? pt_contents_write (contents) : NULL;
  g_autoptr (PtContents) again = written != NULL ? pt_contents_read (written, "f", NULL) : NULL;

  pt_document_format_detect (bytes, "f");
  check_outcome (contents, error);
  g_assert_true (contents == NULL || again != NULL);
  if (contents != NULL)
    check_exports (contents->graph);
}

static void
try_key (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PtHomework) homework = pt_homework_key_read (bytes, "f", &error);
  g_autoptr (GBytes) written = homework != NULL ? pt_homework_key_write (homework) : NULL;
  g_autoptr (PtHomework) again = written != NULL ? pt_homework_key_read (written, "f", NULL) : NULL;

  check_outcome (homework, error);
  if (homework == NULL)
    return;
  g_assert_true (again != NULL && again->exercises->len == homework->exercises->len);
  for (guint i = 0; i < homework->exercises->len; i++)
    g_assert_null (strchr (pt_homework_get_exercise (homework, i)->stem, G_DIR_SEPARATOR));
}

static const PtHomework *
get_homework (void)
{
  static const char key[] =
      "{\"format\": \"partita-homework-key\", \"version\": 1, \"seed\": 1, \"tasks\": [{"
      "\"format\": \"partita\", \"version\": 1, \"target\": 1.5, \"partition\": [1, 2, 2],"
      "\"task\": {\"student\": \"Anna Li\", \"variant\": \"BCDFGHJK\"},"
      "\"names\": [\"A\", \"B\", \"C c\"], \"weights\": [8, 6, 4], \"edges\": [[1, 2, 3]]}]}";
  g_autoptr (GBytes) bytes = g_bytes_new_static (key, strlen (key));
  static PtHomework *homework;

  if (homework == NULL)
    homework = pt_homework_key_read (bytes, "f", NULL);
  return homework;
}

/* The input is a download, a document or a text with answers in it. */
static void
try_returned (GBytes *bytes)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  g_autoptr (PtClassMarks) marks = NULL;
  g_autoptr (GError) error = NULL;

  g_output_stream_write_bytes (g_io_stream_get_output_stream (G_IO_STREAM (stream)), bytes, NULL,
                               NULL);
  marks = pt_homework_mark (get_homework (), file, NULL, NULL, &error);
  g_file_delete (file, NULL, NULL);
  g_assert_true ((marks == NULL) != (error == NULL));
  for (guint i = 0; marks != NULL && i < marks->rows->len; i++)
    g_assert_true (g_utf8_validate (((const PtMark *) marks->rows->pdata[i])->reason, -1, NULL));
}

/* The input is the marks file, and also an answer that is typed. */
static void
try_marks (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PtMarksFile) records = pt_marks_file_read (bytes, "f", &error);
  g_autoptr (GBytes) written = records != NULL ? pt_marks_file_write (records) : NULL;
  g_autoptr (PtMarksFile) again = written != NULL ? pt_marks_file_read (written, "f", NULL) : NULL;
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  G_GNUC_UNUSED g_autoptr (PtRecordEdit) edit =
      pt_record_edit_new (get_homework (), PT_RECORD_ANSWER, 0, text != NULL ? text : "", NULL);

  check_outcome (records, error);
  g_assert_true (records == NULL || again != NULL);
}

static void
try_packed (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) content = pt_unpack (bytes, "f", MAX_UNPACKED_SIZE, NULL, &error);

  check_outcome (content, error);
  g_assert_true (content == NULL || g_bytes_get_size (content) <= MAX_UNPACKED_SIZE);
}

static void
try_topology (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PtTopology) topology = pt_topology_parse (bytes, "f", &error);
  char *hostfile = topology != NULL ? pt_topology_to_hostfile (topology) : NULL;
  g_autoptr (GBytes) written =
      hostfile != NULL ? g_bytes_new_take (hostfile, strlen (hostfile)) : NULL;
  g_autoptr (PtTopology) again = written != NULL ? pt_topology_parse (written, "f", NULL) : NULL;

  check_outcome (topology, error);
  g_assert_true (pt_topology_equal (topology, again));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  const char *target = g_getenv ("PARTITA_FUZZ");

  if (g_strcmp0 (target, "join") == 0)
    try_join (bytes);
  else if (g_strcmp0 (target, "document") == 0)
    try_document (bytes);
  else if (g_strcmp0 (target, "key") == 0)
    try_key (bytes);
  else if (g_strcmp0 (target, "xlsx") == 0 || g_strcmp0 (target, "ods") == 0)
    try_workbook (bytes);
  else if (g_strcmp0 (target, "class") == 0)
    try_class (bytes);
  else if (g_strcmp0 (target, "returned") == 0)
    try_returned (bytes);
  else if (g_strcmp0 (target, "marks") == 0)
    try_marks (bytes);
  else if (g_strcmp0 (target, "packed") == 0)
    try_packed (bytes);
  else if (g_strcmp0 (target, "topology") == 0)
    try_topology (bytes);
  else
    try_graph (bytes, pt_format_from_id (target));
  return 0;
}
