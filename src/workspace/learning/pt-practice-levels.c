/* The levels of practice. Their order and recipes give the puzzles their numbers, so a new level
 * goes last. */

#include "base/pt-i18n.h"
#include "model/machine/pt-topology-builder.h"
#include "teach/challenge/pt-puzzle.h"
#include "workspace/learning/pt-practice.h"

#define MAX_NUMBER_DIGITS 9

static const struct
{
  const char *title, *summary;
  PtChallengeKind kind;
  guint least_size, n_sizes;
  gboolean has_costly_edges, has_machine;
} levels[PT_N_PRACTICE_LEVELS] = {
  { N_ ("Two Processors"), N_ ("Share five or six tasks, and finish early"), PT_CHALLENGE_BEST, 5,
    2 },
  { N_ ("Reach a Target"), N_ ("Stay within the limit on the fewest processors"),
    PT_CHALLENGE_FEWEST, 6, 3 },
  { N_ ("More Tasks"), N_ ("Find the groups that belong together"), PT_CHALLENGE_FEWEST, 9, 4 },
  { N_ ("Costly Messages"), N_ ("What you cut matters more than balance"), PT_CHALLENGE_BEST, 9, 4,
    TRUE },
  { N_ ("Swaps"), N_ ("Take one step of Kernighan–Lin by hand"), PT_CHALLENGE_SWAP, 6, 5 },
  { N_ ("Proofs"), N_ ("Show that fewer processors cannot do it"), PT_CHALLENGE_PROOF, 6, 5 },
  { N_ ("A Small Machine"), N_ ("Fast and slow processors, and a slow link"), PT_CHALLENGE_BEST, 7,
    3, FALSE, TRUE },
};

const char *
pt_practice_level_get_title (guint level)
{
  return _ (levels[level].title);
}

const char *
pt_practice_level_get_summary (guint level)
{
  return _ (levels[level].summary);
}

PtText
pt_puzzle_id_show (PtPuzzleId id)
{
  PtText text;

  g_snprintf (text.text, sizeof text.text, "%u-%u", id.level + 1, id.number);
  return text;
}

gboolean
pt_puzzle_id_parse (const char *text, PtPuzzleId *id)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_ALL);
  guint32 numbers[2] = { 0 };
  guint count = 0;

  for (const char *at = plain; at != NULL && *at != '\0';)
    {
      gsize n_digits = strspn (at, "0123456789");

      if (n_digits > 0 && (count == G_N_ELEMENTS (numbers) || n_digits > MAX_NUMBER_DIGITS))
        return FALSE;
      if (n_digits > 0)
        numbers[count++] = (guint32) g_ascii_strtoull (at, NULL, 10);
      at += MAX (n_digits, 1);
    }
  *id = (PtPuzzleId){ numbers[0] - 1, numbers[1] };
  return id->level < PT_N_PRACTICE_LEVELS && id->number > 0;
}

/* A host with one fast rank, and a host with two slow ones. Messages between them cost double. */
static PtTopology *
new_small_machine (void)
{
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();
  guint site = pt_topology_builder_enter (builder, PT_WHOLE_GRID, "");

  pt_topology_builder_set_speed (builder, 2 * PT_HUNDREDTHS);
  pt_topology_builder_add_ranks (builder, pt_topology_builder_enter (builder, site, "fast"), 1);
  pt_topology_builder_set_speed (builder, PT_HUNDREDTHS);
  pt_topology_builder_add_ranks (builder, pt_topology_builder_enter (builder, site, "slow"), 2);
  pt_topology_builder_set_link (builder, PT_LEVEL_SITE, (PtLevelCost){ 2 * PT_HUNDREDTHS });
  return pt_topology_builder_end (builder);
}

PtContents *
pt_practice_generate (PtPuzzleId id)
{
  g_autoptr (PtTopology) machine = levels[id.level].has_machine ? new_small_machine () : NULL;
  PtContents *puzzle = pt_puzzle_generate (&(PtPuzzleRecipe){
      .kind = levels[id.level].kind,
      .size = levels[id.level].least_size + (id.number - 1) % levels[id.level].n_sizes,
      .seed = (guint64) id.level << 32 | id.number,
      .has_costly_edges = levels[id.level].has_costly_edges,
      .machine = machine,
  });

  /* Translators: a level of practice, and a number such as 2-17. */
  puzzle->title = g_strdup_printf (_ ("%s: Puzzle %s"), pt_practice_level_get_title (id.level),
                                   pt_puzzle_id_show (id).text);
  if (id.level == 0)
    puzzle->notes =
        g_strdup (_ ("Circles are tasks and lines are messages, each with its time. A colour is a "
                     "processor, and its bar adds up its tasks and its messages to other "
                     "processors. The longest bar is the finish time."));
  return puzzle;
}
