export { volumeOf } from '../../renderer/effects/speaker';
export { Synth } from '../../renderer/effects/synth';
export { notesFor } from '../../renderer/effects/voices';
