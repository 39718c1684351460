/* What the files that hold a document's edits share. */

#pragma once

#include "document/pt-contents-private.h"
#include "document/pt-document.h"
#include "document/pt-open.h"
#include "document/pt-patch.h"

G_BEGIN_DECLS

/* Each makes one edit, if it changes anything: to @contents, or by @patch. */
void pt_document_commit (PtDocument *self, const PtContents *contents);
void pt_document_commit_patch (PtDocument *self, const PtPatch *patch);

/* Returns: (nullable): the patch that a redo would apply if @forward, or else an undo. */
const PtPatch *pt_document_peek_step (PtDocument *self, gboolean forward);

/* Returns: the first of @count ids above all that the document has ever used. */
guint32 pt_document_reserve_ids (PtDocument *self, guint count);

/* Returns: whether the graph may be edited, and may grow by @n_added vertices. */
gboolean pt_document_check_editable (PtDocument *self, guint n_added, GError **error);

/* Returns: whether the graph of @contents may be copied. A copy of an exercise could be solved. */
gboolean pt_contents_check_copyable (const PtContents *contents, GError **error);

/* Puts @count new vertices on a circle to the right of the drawing. */
void pt_document_place_beside (PtDocument *self, PtPatch *patch, guint32 first_id, guint count);

/* Hands out names that no vertex has. */
typedef struct
{
  GHashTable *taken;
  gboolean numbers;
  guint next;
} PtNamer;

void pt_namer_init (PtNamer *self, const PtGraph *graph);
void pt_namer_clear (PtNamer *self);

/* Returns: @wish, which may be NULL, if it is free, or else the next free name. It is now taken. */
const char *pt_namer_take (PtNamer *self, const char *wish);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PtNamer, pt_namer_clear)

/* Cuts an import's @error down to its first line: the rest is about options, which a paste lacks.
 */
void pt_document_drop_advice (GError *error);

/* As pt_document_paste(), for text that has been read. */
guint pt_document_paste_opened (PtDocument *self,
                                PtOpened *pasted,
                                const PtPoint *centre,
                                GStrv *notices,
                                GError **error);

G_END_DECLS
