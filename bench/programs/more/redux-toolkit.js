import { configureStore, createSlice } from '@reduxjs/toolkit';

const counter = createSlice({ name: 'counter', initialState: 0, reducers: { add: (n, { payload }) => n + payload } });
const store = configureStore({ reducer: counter.reducer });
store.dispatch(counter.actions.add(2));
console.log(store.getState());
