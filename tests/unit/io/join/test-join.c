/* Coordinates, vertex tables and partitions, as other programs write them and people type them. */

#include <math.h>

#include "io/join/pt-file-stem.h"
#include "io/join/pt-join.h"
#include "io/join/pt-projection.h"
#include "io/pt-import.h"
#include "model/pt-graph-builder.h"

#define NONE PT_JOIN_NONE
#define TABLE PT_JOIN_VERTEX_TABLE
#define POINTS PT_JOIN_POSITIONS
#define SPLIT PT_JOIN_PARTITION

/* Each is a path of four vertices. Those of SHUFFLED stand in the order 3, 1, 2, 4. */
#define NAMED "from,to\nA,B\nB,C\nC,D\n"
#define METIS "4 3\n2\n1 3\n2 4\n3\n"
#define SHUFFLED "from,to\n3,1\n2,4\n1,2\n"
#define FROM_ZERO "from,to\n2,0\n1,3\n0,1\n"

#define SQUARE "0,0 2,0 2,-1 0,-1"
#define SHUFFLED_SQUARE "2,-1 0,0 2,0 0,-1"

typedef struct
{
  const char *graph;
  const char *name;
  const char *text;
  PtJoinKind kind;
  const char *outcome; /* As describe() gives it, or the error. */
  const char *notices; /* A pattern for them, or NULL if there must be none. */
} Case;

/* clang-format off */
static const Case coordinates[] = {
  { NAMED, "p.json", "{\"D\": [0, 1], \"A\": [0, 0],\n \"B\": [2, 0], \"C\": [2, 1]}", POINTS, SQUARE },
  { METIS, "m.xyz", "0 0 0\n2 0 0\n2 1 0\n0 1 0\n", POINTS, SQUARE },
  { METIS, "m.coords", "% Chaco\n0 0\n2 0\n\n2 1\n0 1", POINTS, SQUARE },
  { METIS, "m.xyz", "5 0 0\n5 2 0\n5 2 1\n5 0 1\n", POINTS, SQUARE },
  { METIS, "m", "2\n4\n3\t 0e+00  1e+00 \n0\t 0 0\n1\t 2 0\n2\t 2 1\n", POINTS, SQUARE },
  { METIS, "m", "3\n4\n101 0 0 0\n102 2 0 0\n103 2 1 0\n104 0 1 0\n", POINTS, SQUARE },
  { METIS, "m.xy", "4\n0 0\n2 0\n2 1\n0 1\n", POINTS, SQUARE },
  { METIS, "m.xy", "4 0 1\n1 0 0\n2 2 0\n3 2 1\n", POINTS, SQUARE, "first column" },
  { METIS, "m.mtx", "%%MatrixMarket matrix array real general\n%\n4 2\n0\n2\n2\n0\n0\n0\n1\n1\n", POINTS, SQUARE },
  { METIS, "p.csv", "Y;X\r\n0;0\r\n0;2,0\r\n1;2\r\n1;0\r\n;\r\n", POINTS, SQUARE },
  { METIS, "p.csv", "My mesh\n\nLatitude,Longitude\n0,0\n0,2\n1,2\n1,0\n", POINTS, SQUARE, "above" },
  { METIS, "p.csv", ",x,y\n0,0,0\n1,2,0\n2,2,1\n3,0,1\n", POINTS, SQUARE },
  { METIS, "p.txt", "0.5 0.25\n2 0\n2 1\n0 1\n", POINTS, "0.5,-0.25 2,0 2,-1 0,-1" },
  { METIS, "pts.csv", "0,1\n0.5,0.5\n1.5,0.5\n2.5,0.5\n", POINTS, "0,-1 0.5,-0.5 1.5,-0.5 2.5,-0.5" },
  { METIS, "p.txt", "[[0.  0. ]\n [2.5 0.5]\n [2.  1.5]\n [0.  1. ]]\n", POINTS, "0,0 2.5,-0.5 2,-1.5 0,-1" },
  { METIS, "p.txt", "0 0\n1 0\n1 1\n0 1\n", POINTS, "0,0 1,0 1,-1 0,-1" },
  { SHUFFLED, "p.csv", "x,y\n0,0\n2,0\n2,1\n0,1\n", POINTS, SHUFFLED_SQUARE },
  { FROM_ZERO, "p.csv", "x,y\n0,0\n2,0\n2,1\n0,1\n", POINTS, SHUFFLED_SQUARE },
  { FROM_ZERO, "p.csv", "\"\",\"x\",\"y\"\n\"1\",0,0\n\"2\",2,0\n\"3\",2,1\n\"4\",0,1\n", POINTS, SHUFFLED_SQUARE, "1 is “0”" },
  { "from,to\n1,2\n4,5\n", "p.xy", "0 0\n2 0\n9 9\n2 1\n0 1\n", POINTS, SQUARE, "left out: 1, from line 3" },
  { NAMED, "p.txt", "D 0 1\nA 0 0\nB 2 0\nC 2 1\n", POINTS, SQUARE },
  { NAMED, "p.csv", "node,x,y,colour\nd,0,1,red\nA,0,0,red\nB,2,0,red\nC,2,1,red\n", POINTS, SQUARE, "letter case.*“colour”" },
  { NAMED, "p.xy", "0 0\n2 0\n2 1\n0 1\n", POINTS, SQUARE, "from “A” to “D”" },

  { METIS, "p.xy", "0 0\n2 0\n2 1\n", POINTS, "p.xy:3: the file is for 3 tasks, but the graph has 4" },
  { SHUFFLED, "p.xy", "0 0\n2 0\n2 1\n0 1\n3 3\n", POINTS, "p.xy:5: the file is for 5 tasks, but the graph has 4" },
  { METIS, "p.xy", "0 0\n2 nan\n2 1\n0 1\n", POINTS, "p.xy:2: “nan” is not a coordinate" },
  { METIS, "p.csv", "x,y\n0,0\n−2,0\n2,1\n0,−1\n", POINTS, "0,0 -2,0 2,-1 0,1" },
  { NAMED, "p.csv", "id,x,y\nA,0,0\nB,2,0\nC,2,1\nDD,0,1\n", POINTS, "p.csv:5: the graph has no task “DD”" },
  { METIS, "p.xy", "1 1\n1 1\n1 1\n1 1\n", POINTS, "p.xy: all the points are on the same spot" },
  { NAMED, "p.csv", "id,x,y\nA,0,0\nB,2,0\nC,2,1\n", POINTS, "p.csv: the task “D” has no position" },
  { METIS, "p", "2\n5\n0 0 0\n1 2 0\n2 2 1\n3 0 1\n4 1 1\n", POINTS, "p:3: the graph has no task “0”" },
  { NULL },
};

static const Case tables[] = {
  { NAMED, "t.txt", "A: 20\nB: 3\nC: 4\nD: 5\n", TABLE, "A=20 B=3 C=4 D=5", "Column 2" },
  { SHUFFLED, "t.csv", "Id,Label,Weight\n1,a,8\n2,b,6\n3,c,4\n4,d,5\n", TABLE, "c=4 a=8 b=6 d=5" },
  { NAMED, "t.csv", "Задача;Время, с\nD;1,5\nC;2\nB;3\nA;4\nИтого;10,5\n", TABLE, "A=4 B=3 C=2 D=1.5", "totals" },
  { NAMED, "t.csv", "Id,Label,Compute time (ms)\n7,D,1\n8,C,2\n9,B,3\n10,A,4\n", TABLE, "A=4 B=3 C=2 D=1" },
  { NAMED, "t.csv", "name,time\nA,2\nB,NA\nE,7\nD,3\n", TABLE, "A=2 B=1 C=1 D=3 E=7", "no time.*line 3.*added.*“E”.*no row.*“C”" },
  { NAMED, "t.csv", "A,20\nB,3\nC,4\nD,5\n", TABLE, "A=20 B=3 C=4 D=5", "Column 2" },
  { NAMED, "t.csv", "name,colour,time\nA,red,2\nB,red,3\nC,blue,4\nD,red,5\n", TABLE, "A=2 B=3 C=4 D=5", "“colour”" },
  { NAMED, "t.csv", "Task,Effort\nA,2\nB,3\nC,40\nD,5\n", TABLE, "A=2 B=3 C=40 D=5", "“Effort” was taken" },
  { "from,to\nHalo 1,Halo 2\n", "t.csv", "name,time\nHalo 1,12\nHalo 2,13\n", TABLE, "Halo 1=12 Halo 2=13" },
  { NAMED, "times.csv", "A,2\nB,3\nC,4\nD,5\n", TABLE, "A=2 B=3 C=4 D=5", "Column 2" },
  { NAMED, "t.csv", "A,2.5\nB,3\nC,4\nD,5\n", TABLE, "A=2.5 B=3 C=4 D=5", "Column 2" },
  { SHUFFLED, "t.csv", "node,cost\n1.0,8\n2.0,6\n3.0,4\n4.0,5\n", TABLE, "3=4 1=8 2=6 4=5", "how a number" },
  { SHUFFLED, "t.csv", "time\n8\n6\n4\n5\n", TABLE, "3=4 1=8 2=6 4=5" },
  { METIS, "t.csv", "id,name\n0,a\n1,b\n2,c\n3,d\n", TABLE, "a=1 b=1 c=1 d=1" },
  { METIS, "t.csv", "Id,Label,Degree,X,Y,modularity_class\n1,a,1,0,0,5\n2,b,2,2,0,5\n3,c,2,2,1,7\n4,d,1,0,1,7\n", TABLE, "a=1 b=1 c=1 d=1 " SQUARE " 1122", "“Degree”" },
  { NAMED, "t.csv", "name,time,group\nA,2,1\nB,2,\nC,2,2\nD,2,2\n", TABLE, "A=2 B=2 C=2 D=2", "processors were left out.*t.csv:3" },

  { NAMED, "t.csv", "name,time\nA,2\nA,3\n", TABLE, "t.csv:3: the task “A” has a row already" },
  { NAMED, "t.csv", "name,time\nA,2\nB,3\nE,1\nE,1\n", TABLE, "t.csv:5: the task “E” has a row already" },
  { NAMED, "t.csv", "name,time\nA,2\nB,-3\n", TABLE, "t.csv:3: the weight -3 is negative" },
  { NAMED, "t.csv", "name,time\nA,2\nB,3,5\nC,1\n", TABLE, "t.csv:3: this row has more cells than the others" },
  { NAMED, "t.csv", "name,time\nP,2\nQ,3\nA,1\n", TABLE, "t.csv:2: the graph has no task “P”; rows that match one: 1 of 3" },
  { NULL },
};

static const Case partitions[] = {
  { NAMED, "p", "{'D': 1, 'A': 0, 'B': 0, 'C': 1}", SPLIT, "1122" },
  { NAMED, "p", "[frozenset({'A', 'B'}),\n frozenset({'D', 'C'})]", SPLIT, "1122", "Each list" },
  { METIS, "p", "({1, 2}, {3, 4})", SPLIT, "1122", "Each list" },
  { NAMED, "p", "0\n0\n1\n1", SPLIT, "1122" },
  { NAMED, "p", "*Vertices 4\n1\n1\n2\n2\n", SPLIT, "1122" },
  { NAMED, "p", "4\nA\t9\nB\t9\nC\t10\nD\t10\n", SPLIT, "1122" },
  { NAMED, "p", "Aufgabe;Gruppe\r\nD;P2\r\nC;P2\r\nB;P1\r\nA;P1\r\n;\r\n", SPLIT, "1122" },
  { NAMED, "p", "A,1\nB,1.0\nC,2\nD,2\n", SPLIT, "1122" },
  { NAMED, "p", "group,name\n2,D\n1,A\n1,B\n2,C\n", SPLIT, "1122" },
  { NAMED, "p", "[0, 0, 1, 1]\n", SPLIT, "1122" },
  { NAMED, "p", "(1, [0, 0,\n 1, 1])", SPLIT, "1122" },
  { NAMED, "p", "array([0, 0, 1, 1], dtype=int32)", SPLIT, "1122" },
  { NAMED, "p", "0,0,1,1", SPLIT, "1122" },
  { NAMED, "p", "0 0 1 1\n", SPLIT, "1122" },
  { METIS, "p", "4\n2\t1\n0\t0\n1\t0\n3\t1\n", SPLIT, "1122" },
  { FROM_ZERO, "p", "4\n2\t1\n0\t0\n1\t0\n3\t1\n", SPLIT, "2112" },
  { SHUFFLED, "p", "0\n0\n1\n1\n", SPLIT, "1122", "order.*Cut: 1; by task number: 2" },

  { NAMED, "p", "0\n1\n", SPLIT, "p:2: the file is for 2 tasks, but the graph has 4" },
  { NAMED, "p", "0\n0\n-1\n1\n", SPLIT, "p:3: “-1” is not the number of a processor" },
  { NAMED, "p", "name,group\nA,NA\nB,1\nC,2\nD,2\n", SPLIT, "p:2: “NA” is not the number of a processor" },
  { NAMED, "p", "name,group\nA,1\nZ,2\n", SPLIT, "p:3: the graph has no task “Z”" },
  { NAMED, "p", "name,group\nA,1\nA,2\n", SPLIT, "p:3: the task “A” has a row already" },
  { NAMED, "p", "name,group\nA,1\nB,2\n", SPLIT, "p:3: the task “C” has no processor" },
  { NULL },
};

/* Where a partition is asked for, these are read as one, though they would not be taken for one. */
static const Case given_partitions[] = {
  { NAMED, "p", "P1: A, B\nP2: C, D\n", SPLIT, "1122", "Each list" },
  { NAMED, "p", ",0\nA,0\nB,0\nC,1\nD,1\n", SPLIT, "1122", "Line 1" },
  { NAMED, "p", "task,time,cpu\nA,8,1\nB,6,1\nC,4,2\nD,5,2\n", SPLIT, "1122", "“time”" },
  { NAMED, "p", "{'A': 0,\n 'Z': 1}", SPLIT, "p:2: the graph has no task “Z”" },
  { "from,to\nload,B\nB,C\nC,D\n", "p", "load,P1\nB,P1\nC,P2\nD,P2\n", SPLIT, "1122" },
  { NAMED, "p", "name,weight,group\nA,8,1\nB,6,1\nC,4,2\nD,5,2\n", SPLIT, "1122", "“weight”" },
  { NAMED, "p", "Id,Label,timeset,modularity_class\n1,A,,0\n2,B,,0\n3,C,,1\n4,D,,1\n", SPLIT, "1122" },
  { NAMED, "p", "Id,Label,camp\nA,a,left\nB,b,left\nC,c,right\nD,d,right\n", SPLIT, "1122", "“camp” was taken" },
  { METIS, "p", "\"\",\"x\"\n\"1\",1\n\"2\",1\n\"3\",2\n\"4\",2\n", SPLIT, "1122", "" },
  { NAMED, "p", "2,D\n1,A\n1,B\n2,C\n", SPLIT, "1122" },
  { NAMED, "p", "name,group\n,unit\nA,1\n", SPLIT, "p:2: this row names no task" },
  { NAMED, "p", "A,8,1\nB,6,1\nC,4,2\nD,5,2\n", SPLIT, "1122", "Column 3 was taken" },
  { NAMED, "p", "red\nred\nwhite\nwhite\n", SPLIT, "1122" },
  { NAMED, "p", "0\n0\nx\n1\n", SPLIT, "p:3: “x” is not the number of a processor" },
  { NAMED, "p", "name,weight\nA,8\nB,6\nC,4\nD,5\n", SPLIT, "p: no column is headed “group” or “processor”" },
  { NAMED, "p", NAMED, SPLIT, "p: this table holds a graph, with its messages; open it by itself" },
  { NAMED, "p", "", SPLIT, "p: the file is empty" },
  { NULL },
};

static const char *const graphs[] = {
  "Task,Time,Predecessors\nA,3,\nB,2,A\nC,1,A\nD,1,C\n",
  NAMED, METIS, SHUFFLED, "A,B\nB,C\nC,D\nD,A\n", "1 2\n2 3\n3 4\n4 1\n", "4 2\n2\n1\n4\n3\n",
  "30 0\n0 3\n", "7\n", "3 0 10\n4\n5\n6\n", "graph {\na\nb\n}", "graph [ ]", "[[0, 1], [1, 0]]",
  "*Vertices 3\n*Edges\n1 2\n", "0 0.5\n0.5 0\n", "1.5 0.5 0\n0.5 2.5 1\n0 1 3\n",
  "1 2 0.5\n2 3 0.5\n3 4 1.5\n4 1 2.5\n", "1.1 1.2\n1.2 2.1\n2.1 2.2\n2.2 1.1\n",
  "1.0e+00 2.0e+00\n2.0e+00 3.0e+00\n3.0e+00 4.0e+00\n4.0e+00 1.0e+00\n",
  ",x,y\nx,1,2\ny,2,1\n", "x,y,z\n1,2,0\n2,1,3\n0,3,1\n", "x,y\nA,B\nB,C\n",
  "task,load,group\nload,8,3\ngroup,3,6\n", "id,source,target,label\n1,A,B,m\n2,B,C,n\n",
  "task,next,time\nA,B,1\nB,C,2\nC,D,3\n", "id,u,v,weight\n1,10,20,1\n2,20,30,1\n3,30,10,2\n",
  "4\n3\n0 1\n1 2\n2 3\n", "4\n0 1\n1 2\n2 3\n3 0\n", "W = [\n4 2\n2 5\n]", "[4, 2\n 2, 5]",
  "node1,node2,weight\nA,B,1\nB,C,2\n", "name,friend,weight\nA,B,1\nA,C,2\n",
  "%%MatrixMarket matrix array real general\n2 2\n0\n1\n1\n0\n",
  "%%MatrixMarket matrix coordinate real general\n2 2 1\n1 2 0.5\n", NULL,
};
/* clang-format on */

static GBytes *
new_bytes (const char *text)
{
  return g_bytes_new_static (text, strlen (text));
}

static PtGraph *
new_graph (const char *text)
{
  g_autoptr (GBytes) bytes = new_bytes (text);
  g_autoptr (PtImport) import = pt_import_bytes (bytes, "g", NULL, NULL, NULL, NULL);

  return pt_graph_ref (import->graph);
}

/* Returns: (transfer full): the names and weights if they changed, the positions and the groups. */
static char *
describe (const PtJoin *join)
{
  const PtGraph *graph = join->graph;
  GString *text = g_string_new (NULL);
  PtText scratch;

  for (guint v = 0; graph != join->original && v < graph->n_vertices; v++)
    g_string_append_printf (text, "%s=%g ", pt_graph_get_name (graph, v, &scratch),
                            graph->vertex_weight[v]);
  for (guint v = 0; join->positions != NULL && v < graph->n_vertices; v++)
    g_string_append_printf (text, "%g,%g ", join->positions[v].x, join->positions[v].y);
  for (guint v = 0; join->partitions->len > 0 && v < graph->n_vertices; v++)
    g_string_append_printf (
        text, "%u", g_array_index (join->partitions, PtNamedPartition, 0).partition->group[v] + 1);
  return g_strchomp (g_string_free (text, FALSE));
}

static void
check (const Case *each, gboolean is_detected)
{
  g_autoptr (PtGraph) graph = new_graph (each->graph);
  g_autoptr (GBytes) bytes = new_bytes (each->text);
  g_autoptr (PtJoin) join = pt_join_new (graph, NULL);
  g_autoptr (GError) error = NULL;
  gboolean joined = pt_join_read (join, each->kind, bytes, each->name, NULL, &error);
  g_autofree char *outcome = describe (join);
  g_autofree char *notices = g_strjoinv (" ", join->notices);
  PtJoinKind detected = pt_join_detect (bytes, each->name, graph);

  g_test_message ("%s", each->text);
  g_assert_cmpstr (joined ? outcome : error->message, ==, each->outcome);
  g_assert_true (joined || *outcome == '\0');
  g_assert_cmpuint (is_detected ? detected : each->kind, ==, each->kind);
  if (each->notices == NULL || !g_regex_match_simple (each->notices, notices, 0, 0))
    g_assert_cmpstr (notices, ==, each->notices != NULL ? each->notices : "");
}

static void
test_cases (gconstpointer cases)
{
  for (const Case *each = cases; each->graph != NULL; each++)
    check (each, cases != given_partitions);
}

static void
test_graphs_stay_graphs (void)
{
  g_autoptr (PtGraph) named = new_graph (NAMED);
  g_autoptr (PtGraph) numbered = new_graph (METIS);

  for (guint i = 0; graphs[i] != NULL; i++)
    {
      g_autoptr (GBytes) bytes = new_bytes (graphs[i]);

      g_test_message ("%s", graphs[i]);
      g_assert_cmpuint (pt_join_detect (bytes, "tasks.csv", named), ==, NONE);
      g_assert_cmpuint (pt_join_detect (bytes, "tasks.csv", numbered), ==, NONE);
      g_assert_cmpuint (pt_join_detect (bytes, "tasks.csv", NULL), ==, NONE);
    }
}

static void
assert_joins (PtJoin *join, PtJoinKind kind, const char *text, const char *expected)
{
  g_autoptr (GBytes) bytes = new_bytes (text);
  g_autoptr (GError) error = NULL;
  g_autofree char *outcome = NULL;

  pt_join_read (join, kind, bytes, "f", NULL, &error);
  g_assert_no_error (error);
  outcome = describe (join);
  g_assert_cmpstr (outcome, ==, expected);
}

static void
test_row_order_can_be_chosen (void)
{
  g_autoptr (PtGraph) graph = new_graph (SHUFFLED);
  g_autoptr (PtJoin) usual = pt_join_new (graph, NULL);
  g_autoptr (PtJoin) by_number = pt_join_new (graph, NULL);
  g_autoptr (PtJoin) by_file = pt_join_new (graph, NULL);

  assert_joins (usual, SPLIT, "0\n0\n1\n1\n", "1122");
  g_assert_true (usual->differs_by_number);
  by_number->row_order = PT_ROW_ORDER_NUMBER;
  assert_joins (by_number, SPLIT, "0\n0\n1\n1\n", "2112");
  g_assert_null (by_number->notices[0]);
  by_file->row_order = PT_ROW_ORDER_FILE;
  assert_joins (by_file, POINTS, "0 0\n2 0\n2 1\n0 1\n", SQUARE);
}

static void
test_ids_outlast_a_renaming (void)
{
  g_autoptr (PtGraph) graph = new_graph (SHUFFLED);
  g_autoptr (PtJoin) first = pt_join_new (graph, NULL);
  g_autoptr (PtJoin) second = NULL;
  g_autoptr (PtJoin) third = NULL;

  assert_joins (first, TABLE, "id,name\n1,a\n2,b\n3,c\n4,d\n5,e\n", "c=1 a=1 b=1 d=1 e=1");
  second = pt_join_new (first->graph, first->by_id);
  assert_joins (second, POINTS, "0 0\n2 0\n2 1\n0 1\n7 0\n", SHUFFLED_SQUARE " 7,0");
  third = pt_join_new (first->graph, first->by_id);
  assert_joins (third, SPLIT, "node,part\n1,1\n2,1\n3,2\n4,2\n5,3\n", "21123");
}

static void
test_exact_names_come_first (void)
{
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();
  g_autoptr (PtGraph) graph = NULL;
  g_autoptr (PtJoin) join = NULL;

  pt_graph_builder_add_vertex (builder, "a b", 1);
  pt_graph_builder_add_vertex (builder, "a\tb", 1);
  pt_graph_builder_add_vertex (builder, "A B", 1);
  graph = pt_graph_builder_end (builder);
  join = pt_join_new (graph, NULL);
  assert_joins (join, SPLIT, "name,group\nA B,3\n\"a\tb\",2\na b,1\n", "123");
}

static void
test_a_solid_keeps_its_points_apart (void)
{
  double cube[6 * 6 * 6][3];
  g_autofree PtPoint *points = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cube); i++)
    for (guint k = 0, rest = i; k < 3; k++, rest /= 6)
      cube[i][k] = rest % 6;
  points = pt_project (cube[0], G_N_ELEMENTS (cube));
  for (guint i = 0; i < G_N_ELEMENTS (cube); i++)
    for (guint j = 0; j < i; j++)
      g_assert_cmpfloat (hypot (points[i].x - points[j].x, points[i].y - points[j].y), >, 0.2);
}

static void
test_a_tilted_plane_keeps_its_shape (void)
{
  static const double corners[4][3] = { { 1, 1, 1 }, { 5, 1, 4 }, { 5, 13, 4 }, { 1, 13, 1 } };
  g_autofree PtPoint *points = pt_project (corners[0], 4);

  g_assert_cmpfloat_with_epsilon (points[1].x - points[0].x, 5, 1e-9);
  g_assert_cmpfloat_with_epsilon (points[2].y - points[1].y, -12, 1e-9);
  g_assert_cmpfloat_with_epsilon (points[2].x - points[1].x, 0, 1e-9);
}

static void
test_notices_on_times_are_dropped (void)
{
  static const struct
  {
    const char *text, *last, *timed;
  } cases[] = {
    { "graph { a [weight=2]; a -- b [weight=3]; b -- c }",
      "2 tasks have no time given, and take 1.", "1 message has no time given, and takes 1." },
    { "graph { a -- b }", "No times are given, so every task and message takes 1.",
      "No message times are given, so every message takes 1." },
    { "graph { a -- b [weight=3] }", "No task times are given, so every task takes 1.", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i].text, strlen (cases[i].text));
      g_autoptr (PtImport) import = pt_import_bytes (bytes, "g.dot", NULL, NULL, NULL, NULL);
      g_autofree char *timed = g_strjoinv (" ", import->timed_notices);

      g_assert_cmpstr (import->notices[g_strv_length (import->notices) - 1], ==, cases[i].last);
      g_assert_cmpstr (timed, ==, cases[i].timed);
    }
}

static void
test_stems (void)
{
  g_assert_true (pt_file_stems_match ("3elt.grf.gz", "3ELT.xyz.gz"));
  g_assert_true (pt_file_stems_match ("GR-3117-adj.csv", "GR-3117-pts.csv"));
  g_assert_true (pt_file_stems_match ("books-edges.csv", "books-nodes.xlsx"));
  g_assert_true (pt_file_stems_match ("can.mtx", "can_coord.mtx"));
  g_assert_true (pt_file_stems_match ("mesh.graph", "mesh.graph.xyz"));
  g_assert_true (pt_file_stems_match ("edges.csv", "nodes.csv"));
  g_assert_false (pt_file_stems_match ("mesh1.graph", "mesh2.xyz"));
  g_assert_false (pt_file_stems_match ("a-edges.csv", "b-nodes.csv"));
  g_assert_false (pt_file_name_may_be_joined ("mesh.graph.part.2"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/join/coordinates", coordinates, test_cases);
  g_test_add_data_func ("/join/tables", tables, test_cases);
  g_test_add_data_func ("/join/partitions", partitions, test_cases);
  g_test_add_data_func ("/join/given-partitions", given_partitions, test_cases);
  g_test_add_func ("/join/graphs", test_graphs_stay_graphs);
  g_test_add_func ("/join/row-order", test_row_order_can_be_chosen);
  g_test_add_func ("/join/ids", test_ids_outlast_a_renaming);
  g_test_add_func ("/join/exact-names", test_exact_names_come_first);
  g_test_add_func ("/join/solid", test_a_solid_keeps_its_points_apart);
  g_test_add_func ("/join/tilted-plane", test_a_tilted_plane_keeps_its_shape);
  g_test_add_func ("/join/notices", test_notices_on_times_are_dropped);
  g_test_add_func ("/join/stems", test_stems);
  return g_test_run ();
}
