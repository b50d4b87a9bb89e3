import { computed, ref } from 'vue';

const count = ref(1);
const double = computed(() => count.value * 2);
count.value++;
console.log(double.value);
