#include "workspace/saving/pt-document-saver.h"

#include "base/pt-i18n.h"
#include "document/pt-document-format.h"
#include "text/pt-file.h"
#include "workspace/scenes/pt-workspace-scene.h"

/* Only solving an example or an imported graph makes nothing that Solve would not make again, and
 * a question at every change of example would teach a class to press Discard. */
static gboolean
is_modified (gpointer workspace, gboolean has_file)
{
  return pt_document_is_modified (pt_workspace_get_own_document (workspace)) &&
         (has_file || pt_workspace_has_own_work (workspace));
}

static GBytes *
encode (gconstpointer contents, const char *name, GError **error)
{
  return pt_contents_encode (contents, name, error);
}

static PtSnapshot *
take_snapshot (gpointer workspace)
{
  PtDocument *document = pt_workspace_get_own_document (workspace);
  PtSnapshot *snapshot = pt_snapshot_new (pt_contents_ref (pt_document_get_contents (document)),
                                          encode, (GDestroyNotify) pt_contents_unref);

  snapshot->revision = pt_document_get_revision (document);
  return snapshot;
}

static void
mark_saved (gpointer workspace, const PtSnapshot *snapshot, GFile *file)
{
  pt_document_mark_saved (pt_workspace_get_own_document (workspace), snapshot->revision);
}

PtSaver *
pt_document_saver_new (PtWorkspace *workspace)
{
  static const PtSaverSource source = { PT_WORK_DOCUMENT, is_modified, take_snapshot, mark_saved };
  static const char *const signals[] = { "changed", "notify::modified", "notify::has-own-work" };
  PtSaver *saver = pt_saver_new (&source, workspace);

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (workspace, signals[i], G_CALLBACK (pt_saver_update), saver,
                             G_CONNECT_SWAPPED);
  return saver;
}

char *
pt_document_saver_dup_notice (PtWorkspace *workspace, GFile *file)
{
  g_autofree char *name = pt_file_dup_name (file);

  if (!pt_document_is_exercise (pt_workspace_get_own_document (workspace)))
    return NULL;
  return g_strdup_printf (_ ("Saved. The file to hand in is “%s”"), name);
}
