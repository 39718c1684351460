/* Scenes in the .partita file. A scene is an object with the members of a document that differ from
 * those of its base, which is the document or an earlier scene; and with its words and its view. */

#pragma once

#include "document/pt-document-format.h"
#include "document/scenes/pt-scene.h"

G_BEGIN_DECLS

/* The curve of a scene is saved if its partitions have no more numbers than this. */
#define PT_MAX_SAVED_CURVE 400000U

#define PT_MAX_SAVED_FROZEN 100U

/* The value of "machine" in a scene that has none, though its base has. */
#define PT_NO_MACHINE "identical"

/* Reads the array of scenes into @document, which has all else. */
void pt_scenes_read (PtJsonReader *reader, PtContents *document);
void pt_scenes_write (const PtContents *document, PtJsonWriter *out);

/* Returns: whether @a and @b have scenes that would be saved alike. */
gboolean pt_scenes_equal (const PtContents *a, const PtContents *b);

/* pt-scene-view-json.c. Both work on members of the scene's own object. */

void pt_scene_view_read (PtSceneView *self, PtJsonReader *reader);
void pt_scene_view_write (const PtSceneView *self, PtJsonWriter *out);

/* pt-document-read.c */

/* Reads the members of a document from an object that need not have any: the rest are those of
 * @base. An object with a graph of its own takes nothing from @base.
 *
 * Returns: (transfer full): unshared contents, which mean nothing if @reader has failed. */
PtContents *pt_contents_read_over (PtJsonReader *reader, const PtContents *base);

/* Returns: (transfer full): a partition that suits @contents, even if @reader has failed. */
PtPartition *pt_contents_read_partition (PtJsonReader *reader, const PtContents *contents);

/* pt-document-write.c */

/* Writes the members from which pt_contents_read_over() makes @self again. */
void pt_contents_write_over (const PtContents *self, const PtContents *base, PtJsonWriter *out);

G_END_DECLS
