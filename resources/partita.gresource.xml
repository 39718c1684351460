<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/partita/Partita">
    <file>style.css</file>

    <file>examples/chain.partita</file>
    <file>examples/clusters.partita</file>
    <file>examples/hub.partita</file>
    <file>examples/mesh.partita</file>
    <file>examples/pairs.partita</file>
    <file>examples/paper.partita</file>
    <file>examples/six.partita</file>
    <file>examples/tree.partita</file>

    <file preprocess="xml-stripblanks">ui/pt-attempt-list.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-broadcast-page.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-broadcast-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-canvas.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-compare-page.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-comparison-view.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-curve-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-experiment-table.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-experiment-view.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-export-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-format-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-generate-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-grid-view.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-help.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-homework-creator.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-homework-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-homework-marker.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-import-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-link-costs.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-loader.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-loads-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-matrix-view.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-move-popover.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-notice-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-partition-page.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-player.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-shortcuts.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-step-view.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-steps-page.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-target-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-verdict-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/pt-window.ui</file>
  </gresource>
  <gresource prefix="/org/partita/Partita/icons/scalable/actions">
    <file alias="pt-broadcast-symbolic.svg">icons/pt-broadcast-symbolic.svg</file>
    <file alias="pt-compare-symbolic.svg">icons/pt-compare-symbolic.svg</file>
    <file alias="pt-hint-symbolic.svg">icons/pt-hint-symbolic.svg</file>
    <file alias="pt-matrix-symbolic.svg">icons/pt-matrix-symbolic.svg</file>
    <file alias="pt-notes-symbolic.svg">icons/pt-notes-symbolic.svg</file>
    <file alias="pt-pause-symbolic.svg">icons/pt-pause-symbolic.svg</file>
    <file alias="pt-play-symbolic.svg">icons/pt-play-symbolic.svg</file>
    <file alias="pt-step-back-symbolic.svg">icons/pt-step-back-symbolic.svg</file>
    <file alias="pt-step-forward-symbolic.svg">icons/pt-step-forward-symbolic.svg</file>
    <file alias="pt-to-end-symbolic.svg">icons/pt-to-end-symbolic.svg</file>
    <file alias="pt-to-start-symbolic.svg">icons/pt-to-start-symbolic.svg</file>
    <file alias="pt-steps-symbolic.svg">icons/pt-steps-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/partita/Partita/icons/scalable/apps">
    <file alias="org.partita.Partita.svg">data/icons/org.partita.Partita.svg</file>
    <file alias="org.partita.Partita-symbolic.svg">data/icons/org.partita.Partita-symbolic.svg</file>
  </gresource>
</gresources>
