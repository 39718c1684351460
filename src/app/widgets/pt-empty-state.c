#include "app/widgets/pt-empty-state.h"

#include "base/pt-i18n.h"
#include "workspace/learning/pt-quiz.h"

static gboolean
fill (AdwStatusPage *page, const char *title, const char *description)
{
  adw_status_page_set_title (page, title);
  adw_status_page_set_description (page, description);
  return TRUE;
}

gboolean
pt_empty_state_update (AdwStatusPage *page, PtWorkspace *workspace)
{
  PtDocument *document = pt_workspace_get_document (workspace);

  if (pt_quiz_is_asking (pt_workspace_get_quiz (workspace)))
    return fill (
        page, _ ("Your Turn First"),
        _ ("The methods would give the answer away. They appear once you have solved it."));
  if (!pt_workspace_allows (workspace, PT_ALLOW_METHODS))
    return fill (page, _ ("This Is Homework"),
                 _ ("The methods would solve it for you. Open an example to watch them work."));
  if (pt_document_get_graph (document)->n_vertices < 2)
    return fill (page, _ ("Nothing to Partition"),
                 _ ("Draw two tasks or more on the Partition page, or open an example."));
  if (pt_document_get_positions (document) == NULL)
    return fill (page, _ ("Laying Out the Graph…"), NULL);
  return FALSE;
}
