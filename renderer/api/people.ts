import { useQuery } from '@tanstack/react-query';
import { call } from './bridge';

export function usePeople() {
  return useQuery({ queryKey: ['entries', 'people'], queryFn: () => call('listPeople') });
}
