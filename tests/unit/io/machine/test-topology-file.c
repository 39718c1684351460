#include "base/pt-error.h"
#include "base/pt-random.h"
#include "io/machine/pt-topology-file.h"

static PtTopology *
parse (const char *text, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, size);

  return pt_topology_parse (bytes, "f", error);
}

static void
assert_reads_as (const char *text, gsize size, const char *hostfile)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PtTopology) topology = parse (text, size, &error);
  g_autofree char *written = NULL;

  g_assert_no_error (error);
  written = pt_topology_to_hostfile (topology);
  g_assert_cmpstr (written, ==, hostfile);
}

static const char *const good[][2] = {
  { "A/a1/v slots=2\nA/a2 slots=2", "A/a1/v slots=2\nA/a2 slots=2\n" },
  { "n0:4\nn1:2 ifhn=x # caf\xe9\n\nn1\n", "n0 slots=4\nn1 slots=3\n" },
  { "\xef\xbb\xbf"
    "a\tSlots = 2 max_slots=8\r\nme@b max-slots=3\rc\r\n",
    "a slots=2\nb slots=3\nc slots=1\n" },
  { "узел # caf\xe9\n", "узел slots=1\n" },
  { "fe80::1 slots=2\nA/a:3\nb\nA/a\n", "fe80::1 slots=2\nA/a slots=3\nb slots=1\nA/a slots=1\n" },
  { "n\n\xef\xbb\xbfn\n", "n slots=2\n" },
  { "A/\n/n/v\nМосква/узел\n", "A/ slots=1\n/n/v slots=1\nМосква/узел slots=1\n" },
  { "SwitchName=s Nodes=t[08-10,7]",
    "s/t08 slots=1\ns/t09 slots=1\ns/t10 slots=1\ns/t7 slots=1\n" },
  { "SwitchName=top Switches=s[0-1]\nswitchname=s1 NODES=\"a, b\" LinkSpeed=9\nSwitchName=s0 \\\n "
    "Nodes=c",
    "s1/a slots=1\ns1/b slots=1\ns0/c slots=1\n" },
  { "SwitchName=s Nodes=r[1-2]n[0,1]x",
    "s/r1n0x slots=1\ns/r1n1x slots=1\ns/r2n0x slots=1\ns/r2n1x slots=1\n" },
  { "SwitchName=s Nodes=a\nSwitchName=t Switches=s\nSwitchName=u Nodes=b",
    "t/s/a slots=1\nu/b slots=1\n" },
  { "big slots=2 speed=2.5\nbig:2 speed=0,05\nlink level=1 factor=5 startup=0.5\nlink slots=2",
    "link level=1 factor=5 startup=0.5\nbig slots=2 speed=2.5\nbig slots=2 speed=0.05\nlink "
    "slots=2\n" },
  { "LINK Start-up = 2,5; Level = 0\r\na, Slots=2, SPEED = 1,10;\r\n",
    "link level=0 factor=1 startup=2.5\na slots=2 speed=1.1\n" },
  { "// top\n^c\na /* x\n # y */ b slots=2// z\n/**/c // /*\nA/c/v\nA/d\nB/e\n^B\n",
    "a slots=1\nb slots=2\nA/d slots=1\n" },
  { "n[08-10],io:2 speed=2\n^n09\nA/m[1-2]/v 3",
    "n08 slots=1 speed=2\nn10 slots=1 speed=2\n"
    "io slots=2 speed=2\nA/m1/v slots=3\nA/m2/v slots=3\n" },
  { "a\na\nb np=2 gpus=1\nc 3 all.q@c UNDEFINED\n10.0.0.1,10.0.0.2",
    "a slots=2\nb slots=2\nc slots=3\n10.0.0.1 slots=1\n10.0.0.2 slots=1\n" },
  { "a 4 all.q@a UNDEFINED speed=2\nb 2 all.q@b 0,0:0,1", "a slots=4 speed=2\nb slots=2\n" },
  { "SwitchName=s Level=0 LinkSpeed=1 Nodes=a,b Switches=(null)\nSwitchName=t Level=0 Nodes=b,c\n"
    "SwitchName=idle Level=0 LinkSpeed=1\nSwitchName=x Level=1 Nodes=a,b,c Switches=s,t\n"
    "SwitchName=y Level=1 Nodes=a,b,c Switches=s,t\nlink level=0 factor=3",
    "link level=0 factor=3 startup=0\ns/a slots=1\ns/b slots=1\nt/c slots=1\n" },
  { "BlockName=p BlockIndex=0 Nodes=a BlockSize=1\nBlockName=q Nodes=b\nBlockSizes=1,2\n"
    "AggregatedBlock=p,q BlockIndex=2 Nodes=a,b BlockSize=2",
    "p/a slots=1\nq/b slots=1\n" },
};

static void
test_every_dialect_reads_and_writes_back (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (good); i++)
    {
      assert_reads_as (good[i][0], strlen (good[i][0]), good[i][1]);
      assert_reads_as (good[i][1], strlen (good[i][1]), good[i][1]);
    }
  assert_reads_as ("\xff\xfe"
                   "a\0:\0"
                   "2\0",
                   8, "a slots=2\n");
}

static void
assert_refused (const char *text, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (parse (text, strlen (text), &error));
  if (!g_pattern_match_simple (pattern, error->message))
    g_error ("“%s” is not like “%s”", error->message, pattern);
}

static void
test_a_fault_names_its_line_and_cause (void)
{
  assert_refused ("", "f:1: *no host");
  assert_refused ("a\nb slots=two", "f:2: *two*");
  assert_refused ("a slots=0", "f:1: *from 1*");
  assert_refused ("a slots=-1", "f:1: *from 1*");
  assert_refused ("a:2 slots=2", "f:1: *twice");
  assert_refused ("\r\n\r\na slot=2", "f:3: *slot=2*");
  assert_refused ("a b", "f:1: Expected*");
  assert_refused ("A//v", "f:1: *missing");
  assert_refused ("a,4", "f:1: *cannot contain*");
  assert_refused ("a\n\xff", "f:2: *UTF-8*");
  assert_refused ("a:600000\nb:600000", "f:2: *too many processes*");
  assert_refused ("a slots=99999999999999999999999", "f:1: *too many processes*");
  assert_refused ("SwitchName=s Nodes=n[0-99999999999]", "f:1: *too many processes*");
  assert_refused ("SwitchName=s Nodes=n[0-999]m[0-9999]", "f:1: *too many processes*");
  assert_refused ("SwitchName=s Nodes=n[3-1]", "f:1: *rising*");
  assert_refused ("SwitchName=s Nodes=n[1-", "f:1: *rising*");
  assert_refused ("SwitchName=s Nodes=n[1", "f:1: *rising*");
  assert_refused ("SwitchName=s", "f:1: *neither*");
  assert_refused ("Nodes=a", "f:1: *no SwitchName");
  assert_refused ("NodeName=a CPUs=4", "f:1: *NodeName*");
  assert_refused ("SwitchName=s Nodes=a\nSwitchName=s Nodes=b", "f:2: *already on line 1");
  assert_refused ("SwitchName=s Nodes=a\nSwitchName=t Nodes=a", "f:2: *two parents*line 1");
  assert_refused ("SwitchName=s Nodes=a\nSwitchName=t Switches=s\nSwitchName=u Switches=s",
                  "f:3: *two parents*line 2");
  assert_refused ("SwitchName=s Switches=t", "f:1: No line*");
  assert_refused ("SwitchName=s Level=1 Nodes=a Switches=t", "f:1: No line*");
  assert_refused ("SwitchName=s Switches=s", "f:1: *cycle*");
  assert_refused ("SwitchName=s Switches=t\nSwitchName=t Switches=s", "f:2: *cycle*");
}

static void
test_a_bad_speed_or_link_names_its_line_and_cause (void)
{
  static const char *const speeds[] = { "0", "-1", "1.005", "10001", "1,500", "nan", "2x", "" };

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      g_autofree char *text = g_strconcat ("a\nb speed=", speeds[i], NULL);
      g_autofree char *pattern = g_strconcat ("f:2: A speed*“", speeds[i], "”", NULL);

      assert_refused (text, pattern);
    }
  assert_refused ("a speed=1 speed=2", "f:1: *twice");
  assert_refused ("a\nlink level=1 factor=-2", "f:2: A factor*");
  assert_refused ("a\nlink level=1 factor=0.125", "f:2: A factor*");
  assert_refused ("a\nlink level=1 startup=-2", "f:2: A startup*");
  assert_refused ("a\nlink level=65", "f:2: A level*");
  assert_refused ("a\nlink factor=2", "f:2: *needs a level*");
  assert_refused ("a\nlink level=1 facter=2", "f:2: *facter=2*");
  assert_refused ("a\nlink level 1", "f:2: *level=*");
  assert_refused ("link level=1\nlink level=1 factor=2\na", "f:2: *already on line 1");
  assert_refused ("link level=1", "f:1: *no host");
  assert_refused ("a\n^a", "f:2: *excluded");
  assert_refused ("a\n/* b\nc", "f:2: *comment*");
  assert_refused ("n[1-1000] slots=1001", "f:1: *too many processes*");
}

static void
test_a_path_has_a_longest_length (void)
{
  g_autoptr (GString) host = g_string_new ("p");
  g_autoptr (GString) chain = g_string_new ("SwitchName=s0 Nodes=a\n");
  g_autoptr (PtTopology) deepest = NULL;

  for (guint i = 1; i < PT_MAX_PATH; i++)
    g_string_append (host, "/p");
  deepest = parse (host->str, host->len, NULL);
  g_assert_cmpuint (deepest->n_levels, ==, PT_MAX_PATH + 1);
  assert_refused (g_string_append (host, "/p")->str, "f:1: *too many parts*");

  for (guint i = 1; i <= PT_MAX_PATH; i++)
    g_string_append_printf (chain, "SwitchName=s%u Switches=s%u\n", i, i - 1);
  assert_refused (chain->str, "f:1: *too many parts*");
}

static void
test_a_damaged_file_is_refused_or_writes_back (void)
{
  static const char bytes[] = "/:=[]-,#\\\"@ \n\r019a^*.;\xff";
  PtRandom random = { 1 };

  for (guint trial = 0; trial < 20000; trial++)
    {
      g_autofree char *text = g_strdup (good[trial % G_N_ELEMENTS (good)][0]);
      guint size = (guint) strlen (text);
      g_autoptr (GError) error = NULL;
      g_autoptr (PtTopology) topology = NULL;
      g_autofree char *written = NULL;

      for (guint i = pt_random_below (&random, 3); i < 3; i++)
        text[pt_random_below (&random, size)] = bytes[pt_random_below (&random, sizeof bytes)];
      topology = parse (text, size, &error);
      if (topology == NULL)
        {
          g_assert_true (g_pattern_match_simple ("f:*: *", error->message));
          continue;
        }
      written = pt_topology_to_hostfile (topology);
      assert_reads_as (written, strlen (written), written);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/topology-file/every-dialect-reads-and-writes-back",
                   test_every_dialect_reads_and_writes_back);
  g_test_add_func ("/topology-file/a-fault-names-its-line-and-cause",
                   test_a_fault_names_its_line_and_cause);
  g_test_add_func ("/topology-file/a-bad-speed-or-link-names-its-line-and-cause",
                   test_a_bad_speed_or_link_names_its_line_and_cause);
  g_test_add_func ("/topology-file/a-path-has-a-longest-length", test_a_path_has_a_longest_length);
  g_test_add_func ("/topology-file/a-damaged-file-is-refused-or-writes-back",
                   test_a_damaged_file_is_refused_or_writes_back);
  return g_test_run ();
}
