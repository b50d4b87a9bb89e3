import { produce } from 'immer';

console.log(produce({ list: [1] }, (draft) => void draft.list.push(2)));
