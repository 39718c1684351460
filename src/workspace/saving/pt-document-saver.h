/* Saving, for the document of a workspace. */

#pragma once

#include "workspace/pt-workspace.h"
#include "workspace/saving/pt-saver.h"

G_BEGIN_DECLS

/* Returns: (transfer full): a saver that follows the edits. Reset it after each change of document,
 * and dispose of it before @workspace. */
PtSaver *pt_document_saver_new (PtWorkspace *workspace);

/* Returns: (transfer full) (nullable): what to tell the user after a save to @file, if anything. */
char *pt_document_saver_dup_notice (PtWorkspace *workspace, GFile *file);

G_END_DECLS
