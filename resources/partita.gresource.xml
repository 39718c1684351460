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
    <file>lessons/kernighan-lin.partita</file>
    <file>lessons/machine.partita</file>
    <file>lessons/proofs.partita</file>
    <file>lessons/slower.partita</file>
    <file>lessons/strips-and-blocks.partita</file>
    <file>lessons/tour.partita</file>

    <file preprocess="xml-stripblanks">ui/broadcast/pt-broadcast-page.ui</file>
    <file preprocess="xml-stripblanks">ui/broadcast/pt-broadcast-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/machine/pt-link-row.ui</file>
    <file preprocess="xml-stripblanks">ui/machine/pt-machine-chooser.ui</file>
    <file preprocess="xml-stripblanks">ui/machine/pt-machine-editor.ui</file>
    <file preprocess="xml-stripblanks">ui/machine/pt-machine-row.ui</file>
    <file preprocess="xml-stripblanks">ui/partition/canvas/pt-canvas.ui</file>
    <file preprocess="xml-stripblanks">ui/learning/pt-challenge-card.ui</file>
    <file preprocess="xml-stripblanks">ui/learning/pt-learn-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/compare/pt-compare-page.ui</file>
    <file preprocess="xml-stripblanks">ui/compare/pt-comparison-view.ui</file>
    <file preprocess="xml-stripblanks">ui/compare/pt-entry-view.ui</file>
    <file preprocess="xml-stripblanks">ui/partition/curve/pt-cost-button.ui</file>
    <file preprocess="xml-stripblanks">ui/partition/curve/pt-curve-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/partition/curve/pt-kept-list.ui</file>
    <file preprocess="xml-stripblanks">ui/partition/curve/pt-kept-row.ui</file>
    <file preprocess="xml-stripblanks">ui/compare/pt-experiment-view.ui</file>
    <file preprocess="xml-stripblanks">ui/dialogs/pt-export-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/dialogs/pt-format-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/dialogs/pt-generate-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/broadcast/pt-grid-view.ui</file>
    <file preprocess="xml-stripblanks">ui/widgets/pt-report-view.ui</file>
    <file preprocess="xml-stripblanks">ui/widgets/graph/pt-zoom-buttons.ui</file>
    <file preprocess="xml-stripblanks">ui/window/pt-help.ui</file>
    <file preprocess="xml-stripblanks">ui/homework/pt-assignment-form.ui</file>
    <file preprocess="xml-stripblanks">ui/homework/pt-homework-creator.ui</file>
    <file preprocess="xml-stripblanks">ui/homework/pt-homework-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/homework/pt-homework-marker.ui</file>
    <file preprocess="xml-stripblanks">ui/homework/pt-sheet-preview.ui</file>
    <file preprocess="xml-stripblanks">ui/homework/pt-mark-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/dialogs/pt-import-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/broadcast/pt-link-costs.ui</file>
    <file preprocess="xml-stripblanks">ui/window/pt-loader.ui</file>
    <file preprocess="xml-stripblanks">ui/partition/pt-loads-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/partition/matrix/pt-matrix-view.ui</file>
    <file preprocess="xml-stripblanks">ui/partition/processors/pt-processors-view.ui</file>
    <file preprocess="xml-stripblanks">ui/partition/canvas/pt-move-popover.ui</file>
    <file preprocess="xml-stripblanks">ui/window/pt-notice-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/partition/pt-partition-page.ui</file>
    <file preprocess="xml-stripblanks">ui/widgets/pt-player.ui</file>
    <file preprocess="xml-stripblanks">ui/window/pt-shortcuts.ui</file>
    <file preprocess="xml-stripblanks">ui/scenes/pt-notes-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/scenes/pt-scene-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/scenes/pt-scene-form.ui</file>
    <file preprocess="xml-stripblanks">ui/scenes/pt-scene-list.ui</file>
    <file preprocess="xml-stripblanks">ui/scenes/pt-slide-export.ui</file>
    <file preprocess="xml-stripblanks">ui/steps/pt-code-view.ui</file>
    <file preprocess="xml-stripblanks">ui/steps/pt-step-view.ui</file>
    <file preprocess="xml-stripblanks">ui/steps/pt-steps-page.ui</file>
    <file preprocess="xml-stripblanks">ui/partition/pt-target-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/partition/pt-introduction.ui</file>
    <file preprocess="xml-stripblanks">ui/partition/pt-verdict-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/partition/why/pt-why-view.ui</file>
    <file preprocess="xml-stripblanks">ui/window/pt-window.ui</file>
  </gresource>
  <gresource prefix="/org/partita/Partita/icons/scalable/actions">
    <file alias="pt-broadcast-symbolic.svg">icons/pt-broadcast-symbolic.svg</file>
    <file alias="pt-compare-symbolic.svg">icons/pt-compare-symbolic.svg</file>
    <file alias="pt-hint-symbolic.svg">icons/pt-hint-symbolic.svg</file>
    <file alias="pt-matrix-symbolic.svg">icons/pt-matrix-symbolic.svg</file>
    <file alias="pt-graph-symbolic.svg">icons/pt-graph-symbolic.svg</file>
    <file alias="pt-order-symbolic.svg">icons/pt-order-symbolic.svg</file>
    <file alias="pt-processors-symbolic.svg">icons/pt-processors-symbolic.svg</file>
    <file alias="pt-notes-symbolic.svg">icons/pt-notes-symbolic.svg</file>
    <file alias="pt-pause-symbolic.svg">icons/pt-pause-symbolic.svg</file>
    <file alias="pt-play-symbolic.svg">icons/pt-play-symbolic.svg</file>
    <file alias="pt-sidebar-symbolic.svg">icons/pt-sidebar-symbolic.svg</file>
    <file alias="pt-step-back-symbolic.svg">icons/pt-step-back-symbolic.svg</file>
    <file alias="pt-step-forward-symbolic.svg">icons/pt-step-forward-symbolic.svg</file>
    <file alias="pt-to-end-symbolic.svg">icons/pt-to-end-symbolic.svg</file>
    <file alias="pt-to-start-symbolic.svg">icons/pt-to-start-symbolic.svg</file>
    <file alias="pt-steps-symbolic.svg">icons/pt-steps-symbolic.svg</file>
    <file alias="pt-verdict-best-symbolic.svg">icons/verdicts/pt-verdict-best-symbolic.svg</file>
    <file alias="pt-verdict-fewest-symbolic.svg">icons/verdicts/pt-verdict-fewest-symbolic.svg</file>
    <file alias="pt-verdict-found-symbolic.svg">icons/verdicts/pt-verdict-found-symbolic.svg</file>
    <file alias="pt-verdict-impossible-symbolic.svg">icons/verdicts/pt-verdict-impossible-symbolic.svg</file>
    <file alias="pt-verdict-improvable-symbolic.svg">icons/verdicts/pt-verdict-improvable-symbolic.svg</file>
    <file alias="pt-verdict-misses-symbolic.svg">icons/verdicts/pt-verdict-misses-symbolic.svg</file>
    <file alias="pt-verdict-not-split-symbolic.svg">icons/verdicts/pt-verdict-not-split-symbolic.svg</file>
    <file alias="pt-verdict-open-symbolic.svg">icons/verdicts/pt-verdict-open-symbolic.svg</file>
    <file alias="pt-verdict-stopped-symbolic.svg">icons/verdicts/pt-verdict-stopped-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/partita/Partita/icons/scalable/apps">
    <file alias="org.partita.Partita.svg">data/icons/org.partita.Partita.svg</file>
    <file alias="org.partita.Partita-symbolic.svg">data/icons/org.partita.Partita-symbolic.svg</file>
  </gresource>
</gresources>
