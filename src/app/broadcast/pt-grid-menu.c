#include "app/broadcast/pt-grid-menu.h"

#include "base/pt-i18n.h"
#include "model/machine/pt-topology-edit.h"

static GMenu *
add_section (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  return section;
}

static void
add_entry (GMenu *section, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) entry = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (entry, action, target);
  g_menu_append_item (section, entry);
}

static void
add_edit (GMenu *section, const char *label, PtTopologyEditKind kind, guint32 target)
{
  add_entry (section, label, "grid.edit", g_variant_new ("(uu)", kind, target));
}

/* Returns: (transfer none): the last section, for removing. */
static GMenu *
add_cluster_entries (GMenu *menu, const PtTopology *topology, guint32 cluster, gboolean is_rank)
{
  guint rank = topology->clusters[cluster].lowest_rank;
  guint level = topology->clusters[cluster].level;
  guint32 machine = pt_topology_find_cluster (topology, rank, PT_LEVEL_MACHINE);
  GMenu *section = add_section (menu);

  if (is_rank || level >= PT_LEVEL_MACHINE)
    add_edit (section, _ ("Add a _Process"), PT_EDIT_ADD_RANK,
              is_rank ? cluster : topology->home[rank]);
  if (level >= PT_LEVEL_SITE)
    add_edit (section, _ ("Add a _Machine"), PT_EDIT_ADD_MACHINE,
              pt_topology_find_cluster (topology, rank, PT_LEVEL_SITE));
  add_edit (section, _ ("Add a _Site"), PT_EDIT_ADD_MACHINE, PT_WHOLE_GRID);

  section = add_section (menu);
  if (level >= PT_LEVEL_MACHINE)
    add_edit (section,
              pt_topology_count_subclusters (topology, machine) > 0 ? _ ("Turn Off _Vendor MPI")
                                                                    : _ ("Turn On _Vendor MPI"),
              PT_EDIT_TOGGLE_VENDOR, machine);
  if (!is_rank && cluster != PT_WHOLE_GRID)
    add_entry (section, _ ("Re_name…"), "grid.rename", g_variant_new_uint32 (cluster));
  return section;
}

GMenuModel *
pt_grid_menu_new (const PtTopology *topology, const PtGridItem *item)
{
  gboolean is_rank =
      item != NULL && (item->kind == PT_GRID_ITEM_RANK || item->kind == PT_GRID_ITEM_REMOVE_RANK);
  guint32 index = item != NULL ? item->index : PT_WHOLE_GRID;
  GMenu *menu = g_menu_new ();
  GMenu *last;

  if (is_rank)
    add_entry (add_section (menu), _ ("Make It the _Root"), "grid.root",
               g_variant_new_uint32 (index));
  last = add_cluster_entries (menu, topology, is_rank ? topology->home[index] : index, is_rank);
  if ((is_rank ? 1 : topology->clusters[index].n_ranks) < topology->n_ranks)
    add_edit (last, _ ("R_emove"), is_rank ? PT_EDIT_REMOVE_RANK : PT_EDIT_REMOVE_CLUSTER, index);
  return G_MENU_MODEL (menu);
}
